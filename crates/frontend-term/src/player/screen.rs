//! Shares the screen out between the regions of a scene, and paints them.

use std::collections::HashMap;

use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use reliquary_frontend_api::{Role, Scene, Stage, Widget};

use super::{Player, footer};
use crate::{
    controls::acceptance,
    draw::{
        block::Block,
        palette::Palette,
        spot::{Area, Pane, Spot},
    },
    input::Attention,
    stage::{self, Theatre},
    widgets::Layout,
};

pub(super) const SMALLEST: Rect = Rect::new(0, 0, 100, 30);
const TOOLTIP_WIDTH: i32 = 38;

pub(super) fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

/// A pane with what it shows.
struct Sheet {
    pane: Pane,
    window: Area,
    /// Painted first, and not scrolled: the background and any frame.
    ground: Block,
    content: Block,
}

impl Sheet {
    fn new(pane: Pane, window: Area, content: Block) -> Self {
        Self { pane, window, ground: Block::default(), content }
    }

    /// With a background that reaches one column further on each side.
    fn on_panel(mut self, palette: Palette) -> Self {
        self.ground.fill(self.window.inset(-1, 0), " ", Style::new().bg(palette.panel));
        self
    }

    fn framed(mut self, palette: Palette, is_double: bool) -> Self {
        self.ground.fill(self.window.inset(-2, -1), " ", Style::new().bg(palette.panel));
        self.ground.frame(self.window.inset(-2, -1), is_double, palette.style(Role::Primary));
        self
    }
}

pub(super) fn draw(player: &mut Player, buffer: &mut Buffer) {
    let scene = player.scene();
    let palette = Palette::of(&scene.theme);
    let screen = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
    buffer.set_style(buffer.area, palette.style(Role::Plain).bg(palette.background));
    player.attention.fits = fits(buffer.area);
    if !player.attention.fits {
        return too_small(screen, palette).paint(buffer, screen);
    }
    scene.walk(&mut |widget| player.attention.game_keys.extend(widget.hotkey.clone()));
    // The focus decides what the inspector holds and how panes scroll, and those decide where the focus can be.
    let mut sheets = lay_out(player, &scene, screen);
    for _ in 0..2 {
        let dialog = player.overlay.first().or(scene.dialog.first()).map(|first| (&first.key, &first.label));
        if !player.attention.settle(&scene, format!("{} {dialog:?}", scene.title)) {
            break;
        }
        sheets = lay_out(player, &scene, screen);
    }
    let attention = &player.attention;
    for sheet in &sheets {
        if sheet.pane == Pane::Dialog {
            buffer.set_style(buffer.area, palette.faint().dim());
        }
        sheet.ground.paint(buffer, screen);
        sheet.content.paint(buffer, sheet.window);
        for spot in attention.spots.iter().filter(|spot| spot.pane == sheet.pane) {
            let has_focus = attention.focus.as_ref().is_some_and(|focus| focus.id == spot.id);
            let style = if has_focus && !attention.is_idle(spot) {
                Style::new().reversed().bold()
            } else if attention.selected.as_ref().is_some_and(|selected| selected.key == spot.id) {
                palette.style(Role::Primary).underlined().bold()
            } else if spot
                .widget()
                .and_then(|it| acceptance(it, attention.selected.as_deref()))
                .is_some_and(|it| !it.preview.is_empty())
            {
                palette.style(Role::Good).underlined()
            } else {
                continue;
            };
            buffer.set_style(rect(spot.handle).intersection(rect(sheet.window)), style);
        }
    }
}

fn rect(area: Area) -> Rect {
    let [left, top, right, bottom] =
        [area.x, area.y, area.right(), area.bottom()].map(|edge| edge.clamp(0, 0xffff) as u16);
    Rect::new(left, top, right - left, bottom - top)
}

fn too_small(screen: Area, palette: Palette) -> Block {
    let words = format!(
        "The window is too small: {}×{}.\nThe game needs {}×{}, and waits.\nq quits.",
        screen.width, screen.height, SMALLEST.width, SMALLEST.height
    );
    let (notice, mut block) =
        (Block::paragraph(&words, palette.style(Role::Warning), screen.width), Block::default());
    block.place(0, ((screen.height - notice.height) / 2).max(0), notice.centred(screen.width));
    block
}

/// Lays out every pane, scrolls it, and tells the attention what is where.
fn lay_out(player: &mut Player, scene: &Scene, screen: Area) -> Vec<Sheet> {
    let (attention, palette) = (&player.attention, Palette::of(&scene.theme));
    let focused = attention.focus.as_ref().filter(|_| attention.is_curious);
    let preview = attention.preview();
    let details =
        preview.or(attention.subject.as_ref().map(|subject| subject.detail.as_slice())).unwrap_or_default();
    let dialog = if player.overlay.is_empty() { &scene.dialog } else { &player.overlay };
    let mut layout = Layout::new(palette, &attention.forms, if dialog.is_empty() { details } else { &[] });
    let (idle, session) = (Theatre::default(), player.session.as_ref());
    let theatre = session.map_or(&idle, |session| &session.theatre);
    let (mut sheets, bottom_lines) = regions(scene, theatre, &mut layout, screen, attention);
    if session.and_then(|session| session.tempo()).is_some_and(|tempo| tempo.paused) {
        for sheet in sheets.iter_mut().filter(|sheet| sheet.pane == Pane::Stage) {
            let sign = Block::text(" Paused ", palette.style(Role::Primary).reversed().bold());
            sheet.content.place(0, 1, sign.centred(sheet.window.width));
        }
    }
    if !dialog.is_empty() {
        sheets.iter_mut().for_each(|sheet| sheet.content.spots.clear());
        layout.show(details);
        sheets.push(dialog_sheet(dialog, &mut layout, screen));
    }
    // Details that no inspector took, and those of something inside the inspector, float beside their owner.
    let inner = focused.filter(|spot| spot.is_detail && spot.pane != Pane::Tooltip).and_then(Spot::widget);
    let floating =
        if layout.has_inspector { inner.map_or(&[][..], |widget| &widget.detail) } else { details };
    let owner = attention.subject.as_ref().filter(|_| inner.is_none() && preview.is_none());
    let anchor = owner.and_then(|owner| attention.spots.iter().find(|spot| spot.id == owner.key)).or(focused);
    if let Some(anchor) = anchor.filter(|_| !floating.is_empty()) {
        let mut content = layout.details(floating, TOOLTIP_WIDTH);
        content.spots.retain(|_| !layout.has_inspector);
        sheets.push(tooltip(content, anchor.area, screen).framed(palette, false));
    }
    let wanted = layout.wanted;
    let status = footer::status(player, palette, screen.width - 2);
    let lines = status.height.max(1);
    let mut footer = Block::default();
    footer.place(0, lines, footer::tools(player, palette, screen.width - 2));
    footer.place(0, 0, status);
    let mut footer =
        Sheet::new(Pane::Tools, Area::new(1, screen.height - lines - 1, screen.width - 2, lines + 1), footer);
    footer.ground.fill(footer.window.inset(-1, 0), " ", Style::new().bg(palette.background));
    sheets.push(footer);
    (player.attention.wanted, player.attention.bottom_lines) = (wanted, bottom_lines);
    register(player, &mut sheets, palette);
    sheets
}

/// Moves each pane's content to its place on the screen, and gathers the controls.
fn register(player: &mut Player, sheets: &mut [Sheet], palette: Palette) {
    let attention = &mut player.attention;
    let (mut seen, has_dialog) =
        (HashMap::<String, u32>::new(), sheets.iter().any(|sheet| sheet.pane == Pane::Dialog));
    (attention.spots, attention.panes) = (Vec::new(), Vec::new());
    for Sheet { pane, window, ground, content } in sheets {
        let hidden = (content.height - window.height).max(0);
        let scroll = attention.scrolls.get(pane).map_or(0, |scroll| hidden.min(*scroll));
        if hidden > 0 && window.height > 0 {
            let thumb = (window.height * window.height / content.height).max(1);
            let top = window.y + (window.height - thumb) * scroll / hidden;
            ground.fill(Area::new(window.right(), window.y, 1, window.height), "│", palette.faint());
            ground.fill(Area::new(window.right(), top, 1, thumb), "┃", palette.style(Role::Primary));
        }
        let unplaced = std::mem::take(content);
        content.place(window.x, window.y - scroll, unplaced);
        for mut spot in content.spots.drain(..) {
            let twins = seen.entry(spot.id.clone()).and_modify(|twins| *twins += 1).or_default();
            spot.id.extend((*twins > 0).then(|| format!(" {twins}")));
            attention.spots.push(Spot { pane: *pane, ..spot });
        }
        if !has_dialog || matches!(pane, Pane::Dialog | Pane::Tooltip | Pane::Tools) {
            attention.panes.push((*pane, *window, hidden));
        }
    }
}

/// The panes of the scene, and the height of the bottom one. That keeps the height it had while it needs
/// nearly as many, so that the stage does not jump when a card loses a line.
fn regions(
    scene: &Scene,
    theatre: &Theatre,
    layout: &mut Layout,
    screen: Area,
    attention: &Attention,
) -> (Vec<Sheet>, i32) {
    let (palette, inner, bottom_lines) = (layout.palette, screen.width - 2, attention.bottom_lines);
    let top = layout.strip(&scene.top, inner);
    let bottom = layout.strip(&scene.bottom, inner);
    let is_near = bottom.height > 0 && (0..=2).contains(&(bottom_lines - bottom.height));
    let bottom_height = if is_near { bottom_lines } else { bottom.height }.min(screen.height * 2 / 5);
    let top_height = top.height.min(4);
    let middle = Area::new(0, top_height, screen.width, screen.height - 2 - top_height - bottom_height);
    let spare =
        (screen.width - 100) / 6 + if scene.left.is_empty() || scene.right.is_empty() { 6 } else { 0 };
    let mut side = |widgets: &[Widget], usual: i32| match widgets {
        [] => 0,
        _ => (layout.widest_table(widgets) + 2).clamp(usual + spare, 28.max(usual + spare)).min(44),
    };
    let (left, right) = (side(&scene.left, 20), side(&scene.right, 26));
    let mut centre = Area::new(left, middle.y, middle.width - left - right, middle.height);
    let stage = if let Stage::Panel { widgets } = &scene.stage {
        centre = centre.inset(((centre.width - 120) / 2).max(2), 0);
        let column = layout.spaced(widgets, centre.width);
        let mut block = Block::default();
        block.place(0, ((centre.height - column.height) / 3).clamp(0, 2), column);
        block
    } else {
        stage::lay_out(&scene.stage, theatre, palette, centre.width, centre.height)
    };
    let mut sheets = vec![
        Sheet::new(Pane::Stage, centre, stage),
        Sheet::new(Pane::Bottom, Area::new(1, middle.bottom(), inner, bottom_height), bottom)
            .on_panel(palette),
        Sheet::new(Pane::Top, Area::new(1, 0, inner, top_height), top).on_panel(palette),
    ];
    for (pane, widgets, x, width) in
        [(Pane::Left, &scene.left, 0, left), (Pane::Right, &scene.right, middle.width - right, right)]
    {
        if width > 0 {
            let is_in_use =
                attention.focus.as_ref().is_some_and(|focus| focus.pane == pane && !focus.is_detail);
            let window = Area::new(x + 1, middle.y, width - 2, middle.height);
            sheets.push(
                Sheet::new(pane, window, layout.sidebar(widgets, window.width, window.height, is_in_use))
                    .on_panel(palette),
            );
        }
    }
    (sheets, bottom_height)
}

fn dialog_sheet(widgets: &[Widget], layout: &mut Layout, screen: Area) -> Sheet {
    let (widest, tallest) = (screen.width.min(130) - 8, screen.height - 4);
    let mut width = widgets.iter().map(|widget| layout.basis(widget)).max().unwrap_or(0).clamp(56, widest);
    let mut content = layout.spaced(widgets, width);
    if content.height > tallest {
        (width, content) = (widest, layout.spaced(widgets, widest));
    }
    let height = content.height.min(tallest);
    let window = Area::new((screen.width - width) / 2, (screen.height - 2 - height) / 2, width, height);
    Sheet::new(Pane::Dialog, window, content).framed(layout.palette, true)
}

/// Beside the anchor if there is room, and else above or below it.
fn tooltip(content: Block, anchor: Area, screen: Area) -> Sheet {
    let (width, height) = (content.width.max(12), content.height.min(screen.height - 4));
    let (x, y) = if anchor.y > screen.height * 2 / 3 && anchor.y >= height + 2 {
        (anchor.x + 2, anchor.y - height - 1)
    } else if anchor.right() + width + 5 <= screen.width {
        (anchor.right() + 3, anchor.y)
    } else if anchor.x >= width + 5 {
        (anchor.x - width - 3, anchor.y)
    } else {
        (anchor.right() - width, anchor.bottom() + 1)
    };
    let window = Area::new(
        x.min(screen.width - width - 2).max(2),
        y.min(screen.height - 3 - height).max(1),
        width,
        height,
    );
    Sheet::new(Pane::Tooltip, window, content)
}
