//! How a command ends badly, and how it talks to a terminal.

use std::{
    env,
    error::Error,
    fmt::Display,
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
};

use reliquary_frontend_api::HostError;
use reliquary_pack::Problems;
use reliquary_text::printable;

/// Why a command did not succeed.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The command line is wrong: exit status 2.
    Usage(String),
    /// A pack is wrong: exit status 1.
    Content(Problems),
    /// Anything else, in a sentence: exit status 1.
    Failed(String),
}

impl Failure {
    pub(crate) fn usage(sentence: impl Display) -> Self {
        Self::Usage(sentence.to_string())
    }

    pub(crate) fn failed(sentence: impl Display) -> Self {
        Self::Failed(sentence.to_string())
    }

    pub(crate) fn file(path: &Path, error: &io::Error) -> Self {
        Self::failed(format_args!("{}: {error}", path.display()))
    }

    /// Tells the user, and returns the exit status.
    pub(crate) fn report(&self) -> ExitCode {
        match self {
            Self::Content(problems) => diagnose(problems),
            Self::Usage(sentence) | Self::Failed(sentence) => note(format_args!("error: {sentence}")),
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Content(problems)
    }
}

impl From<HostError> for Failure {
    fn from(error: HostError) -> Self {
        Self::failed(error)
    }
}

impl From<Box<dyn Error + Send + Sync>> for Failure {
    fn from(error: Box<dyn Error + Send + Sync>) -> Self {
        Self::failed(error)
    }
}

/// Writes a result to standard output. A reader that has left, such as `head`, is no failure.
pub(crate) fn print(text: impl Display) -> Result<(), Failure> {
    match write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::failed(format_args!("The output could not be written: {error}.")))
        }
        _ => Ok(()),
    }
}

/// Writes a message to standard error.
pub(crate) fn note(message: impl Display) {
    let lines = Vec::from_iter(message.to_string().split('\n').map(printable));
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Writes diagnostics to standard error, in colour if that is a terminal that wants it.
pub(crate) fn diagnose(problems: &Problems) {
    let colour = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let _ = write!(io::stderr(), "{}", problems.render(colour));
}
