//! Where each part of the window goes. The board is as large as the window allows.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use crate::look::{FINGER, is_compact, target};
use crate::widgets::BUTTON_HEIGHT;

const RAIL_WIDTH: f32 = 84.0;
const MENU_HEIGHT: f32 = 46.0;
const WIDEST_PAGE: f32 = 1100.0;
const BOTTOM_BAR_HEIGHT: f32 = 50.0;
/// Around everything but the board, in a compact window.
const COMPACT_MARGIN: f32 = 8.0;
/// What a compact window keeps free of the board: below it on a phone and on a tablet, or else beside it.
const LEAST_BELOW: [f32; 2] = [104.0, 210.0];
const LEAST_BESIDE: f32 = 6.0 * FINGER + 4.0;
/// With this much height for the summary and the buttons, the primary button has a row of its own.
const ROOM_FOR_TWO_ROWS: f32 = 220.0;

pub struct Layout {
    /// Upright on the left, or along the bottom.
    pub rail: Rect,
    pub menus: Rect,
    pub top_line: Rect,
    pub board: Rect,
    /// In a compact window, the summary.
    pub cards: Rect,
    pub buttons: Rect,
    /// For a screen with no board.
    pub page: Rect,
    /// Over a board they hang from its top, and cover no stone. On a page they stand on its bottom, clear of the buttons.
    pub banners: Rect,
}

impl Layout {
    pub fn of(ui: &Ui, has_board: bool) -> Layout {
        let (window, button) = (ui.max_rect(), target(ui, BUTTON_HEIGHT));
        let mut layout = if is_compact(ui.ctx()) {
            Layout::compact(window, has_board)
        } else {
            Layout::wide(window, button)
        };
        if !has_board {
            layout.banners = layout.page.shrink2(vec2(0.0, 8.0));
        }
        let Layout { rail, menus, top_line, board, cards, buttons, page, banners } = &mut layout;
        for rect in [rail, menus, top_line, board, cards, buttons, page, banners] {
            // A tiling desktop can squeeze a window below its least size.
            *rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(FINGER)))
                .round_to_pixels(ui.pixels_per_point());
        }
        layout
    }

    /// Upright or sideways, whichever gives the larger board.
    fn compact(window: Rect, has_board: bool) -> Layout {
        let window = Rect::from_min_size(window.min, window.size().max(Vec2::splat(300.0)));
        let below = LEAST_BELOW[usize::from(window.width() > 500.0)];
        let upright = window.width().min(window.height() - FINGER - BOTTOM_BAR_HEIGHT - below);
        let sideways = window.height().min(window.width() - LEAST_BESIDE);
        let (board, column) = if upright >= sideways {
            (
                Align2::CENTER_TOP.anchor_size(window.center_top() + vec2(0.0, FINGER), Vec2::splat(upright)),
                window,
            )
        } else {
            let (left, right) = window.split_left_right_at_x(window.left() + sideways);
            (Rect::from_center_size(left.center(), Vec2::splat(sideways)), right)
        };
        let column = if has_board { column } else { window };
        let (above, rail) = column.split_top_bottom_at_y(column.bottom() - BOTTOM_BAR_HEIGHT);
        let (menus, rest) = above.split_top_bottom_at_y(above.top() + FINGER);
        let rest = if upright >= sideways { rest.with_min_y(board.bottom()) } else { rest }
            .shrink2(vec2(COMPACT_MARGIN, 5.0));
        let rows = if rest.height() >= ROOM_FOR_TWO_ROWS || upright < sideways {
            2.0 * FINGER + 8.0
        } else {
            FINGER
        };
        let (cards, buttons) = rest.split_top_bottom_at_y(rest.bottom() - rows);
        let (cards, top_line) = (
            cards.with_max_y(cards.bottom() - 5.0),
            menus.with_min_x(menus.left() + FINGER).with_max_x(menus.right() - 76.0),
        );
        Layout {
            rail,
            menus,
            top_line,
            board,
            cards,
            buttons,
            page: above.shrink2(vec2(12.0, COMPACT_MARGIN)),
            banners: cards.expand2(vec2(12.0, 0.0)),
        }
    }

    fn wide(window: Rect, button_height: f32) -> Layout {
        let (rail, rest) = window.split_left_right_at_x(window.left() + RAIL_WIDTH);
        let (menus, rest) = rest.split_top_bottom_at_y(rest.top() + MENU_HEIGHT);
        let margin = (window.width() * 0.02).clamp(14.0, 24.0);
        let room =
            Rect::from_min_size(rest.min + vec2(margin, 0.0), rest.size() - vec2(2.0 * margin, margin));

        let column = (window.width() * 0.26).clamp(244.0, 330.0);
        let side = (room.width() - column - margin).min(room.height());
        let spare = room.width() - column - side;
        let gap = (spare * 0.72).clamp(margin, 40.0);
        let left = room.left() + (spare - gap) / 2.0;
        // In a tall window the column stays with the board, as long as its cards fit.
        let height = side.max(640.0).min(room.height());
        let top = room.top() + (room.height() - height) / 2.0;
        let board = Rect::from_min_size(pos2(left, top + (height - side) / 2.0), Vec2::splat(side));
        let column = Rect::from_min_size(pos2(board.right() + gap, top), vec2(column, height));
        let (cards, buttons) = column.split_top_bottom_at_y(column.bottom() - 2.0 * button_height - 12.0);

        let page = Rect::from_center_size(room.center(), vec2(room.width().min(WIDEST_PAGE), room.height()));
        let top_line = Align2::RIGHT_BOTTOM
            .anchor_size(cards.right_top() - vec2(7.0, 8.0), vec2(cards.width() - 14.0, 26.0));
        let top_line = Rect::from_center_size(top_line.center(), vec2(top_line.width(), FINGER));
        let banners = board.with_min_y((board.top() - 46.0).max(menus.bottom() - 10.0));
        Layout {
            rail,
            menus,
            top_line,
            board,
            cards: cards.with_max_y(cards.bottom() - 14.0),
            buttons,
            page,
            banners,
        }
    }
}
