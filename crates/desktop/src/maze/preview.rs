//! The page that would be printed, in place of the maze.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, ColorImage, Pos2, Rect, StrokeKind, TextureFilter, TextureHandle, TextureOptions, Ui,
    pos2, vec2,
};
use qiyuan_game_maze::{Preview, PrintPanel};
use qiyuan_play::{Blob, Explain, Language, tr};

use crate::look::{Palette, regular};
use crate::widgets::{self, Text};

const MARGIN: f32 = 10.0;

/// Keeps the page's texture while it is the same page.
#[derive(Default)]
pub struct PreviewView(Option<(Arc<Blob>, TextureHandle)>);

impl PreviewView {
    pub fn paint(&mut self, ui: &mut Ui, language: Language, panel: &PrintPanel, board: Rect) {
        let palette = Palette::of(ui);
        ui.painter().rect_filled(board, 12, palette.field);
        match &panel.preview {
            Some(Ok(preview)) => {
                let size = vec2(preview.size[0] as f32, preview.size[1] as f32);
                let page = Rect::from_center_size(
                    board.center(),
                    size * (board.width() - 2.0 * MARGIN) / size.max_elem(),
                );
                let texture = self.texture(ui, preview).id();
                ui.painter().image(
                    texture,
                    page,
                    Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                    Color32::WHITE,
                );
                ui.painter().rect_stroke(page, 0, (1.0, palette.border), StrokeKind::Outside);
            }
            Some(Err(cause)) => {
                let room = Rect::from_center_size(board.center(), vec2(0.8 * board.width(), 100.0));
                widgets::paragraph(
                    &mut widgets::part(ui, room),
                    &tr!(language, "book-cannot", cause = cause.explain(language)),
                );
            }
            None => {
                _ = Text::new(&tr!(language, "maze-printing"), regular(17.0), palette.quiet).show(
                    ui,
                    board,
                    Align2::CENTER_CENTER,
                )
            }
        }
    }

    fn texture(&mut self, ui: &Ui, preview: &Preview) -> &TextureHandle {
        self.0.take_if(|(greys, _)| !Arc::ptr_eq(greys, &preview.greys));
        let load = || {
            let options =
                TextureOptions { mipmap_mode: Some(TextureFilter::Linear), ..TextureOptions::LINEAR };
            (
                Arc::clone(&preview.greys),
                ui.ctx().load_texture(
                    "preview",
                    ColorImage::from_gray(preview.size, &preview.greys),
                    options,
                ),
            )
        };
        &self.0.get_or_insert_with(load).1
    }
}

/// Which page it is.
pub fn heading(panel: &PrintPanel, language: Language) -> String {
    match &panel.preview {
        Some(Ok(preview)) => tr!(language, "book-page", page = preview.page + 1, pages = preview.pages),
        _ => tr!(language, "maze-print-title"),
    }
}
