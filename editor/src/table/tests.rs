//! The Table window under a mouse and a keyboard, in a user interface with no display.

use super::TableWindow;
use fyrox::gui::{
    UserInterface,
    button::ButtonMessage,
    message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
};
use gv_forms::ContentStore;
use std::fs;
use tempfile::TempDir;

struct Desk {
    folder: TempDir,
    store: ContentStore,
    ui: UserInterface,
    table: TableWindow,
}

impl Desk {
    /// Opens the table of so many monsters, whose columns are `id` and `hp`.
    fn new(count: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let monsters = folder.path().join("content/monsters");
        fs::create_dir_all(&monsters).unwrap();
        for nth in 0..count {
            fs::write(monsters.join(format!("m{nth:04}.toml")), format!("hp = {nth}\n")).unwrap();
        }
        let mut store = ContentStore::new(folder.path().into());
        store.select(store.definitions().remove(0));
        let mut ui = UserInterface::new([1600.0, 900.0].into());
        let table = TableWindow::new(&store, &mut ui);
        ui.post(table.opener, ButtonMessage::Click);
        let mut desk = Self { folder, store, ui, table };
        desk.settle();
        desk
    }

    fn settle(&mut self) {
        let Self { store, ui, table, .. } = self;
        for _ in 0..3 {
            while let Some(message) = ui.poll_message() {
                table.handle(&message, store, ui);
            }
            table.update(store, ui);
            ui.update(ui.screen_size(), 0.0, &Default::default());
        }
    }

    /// All the keys arrive in one frame, as they do on a slow machine.
    fn press(&mut self, keys: &[(KeyCode, &str)]) {
        for &(button, text) in keys {
            let state = ButtonState::Pressed;
            self.ui.process_os_event(&OsEvent::KeyboardInput { button, state, text: text.into() });
        }
        self.settle();
    }

    /// Clicks so many rows below the cursor.
    fn click_below(&mut self, rows: f32) {
        let cursor = self.ui[self.table.view.outline].screen_bounds();
        let position = cursor.center() + fyrox::core::algebra::Vector2::y() * cursor.h() * rows;
        self.ui.process_os_event(&OsEvent::CursorMoved { position });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.ui.process_os_event(&OsEvent::MouseInput { button: MouseButton::Left, state });
        }
        self.settle();
    }

    fn file(&self, nth: usize) -> String {
        fs::read_to_string(self.folder.path().join(format!("content/monsters/m{nth:04}.toml")))
            .unwrap()
    }

    fn selected(&self) -> &str {
        &self.store.selected().unwrap().id
    }
}

const ENTER: (KeyCode, &str) = (KeyCode::Enter, "\r");
const SEVEN: (KeyCode, &str) = (KeyCode::Digit7, "7");

#[test]
fn cells_are_typed_over_as_in_a_spreadsheet() {
    let mut desk = Desk::new(5);
    desk.click_below(1.0);
    assert_eq!(desk.selected(), "m0001");
    desk.press(&[(KeyCode::ArrowRight, ""), SEVEN, SEVEN, ENTER]);
    assert_eq!((desk.file(1).as_str(), desk.selected()), ("hp = 77\n", "m0002"));

    // What is invalid, and what Esc drops, is not saved and doesn't move the cursor.
    desk.press(&[(KeyCode::KeyX, "x"), ENTER]);
    desk.press(&[SEVEN, (KeyCode::Escape, "")]);
    assert_eq!((desk.file(2).as_str(), desk.selected()), ("hp = 2\n", "m0002"));

    // Enter selects the old text, and a click elsewhere saves the new.
    desk.press(&[ENTER]);
    desk.press(&[SEVEN]);
    desk.click_below(2.0);
    assert_eq!([desk.file(2), desk.file(4)], ["hp = 7\n", "hp = 4\n"]);
    assert_eq!(desk.selected(), "m0004");

    let control = KeyboardModifiers { control: true, ..Default::default() };
    desk.ui.process_os_event(&OsEvent::KeyboardModifiers(control));
    desk.press(&[(KeyCode::KeyZ, "z")]);
    assert_eq!((desk.file(2).as_str(), desk.table.view.cursor()), ("hp = 2\n", Some([2, 1])));
    assert_eq!(desk.table.view.cursor_cell().unwrap().text, "2");
}

#[test]
fn a_long_table_has_no_more_widgets_than_a_short_one() {
    let [short, long] = [60, 600].map(|count| {
        let mut desk = Desk::new(count);
        desk.press(&[(KeyCode::PageDown, ""); 30]);
        assert_eq!(desk.selected(), format!("m{:04}", count - 1));
        assert!(desk.ui[desk.table.view.outline].visibility(), "the cursor is in view");
        desk.ui.nodes().alive_count()
    });
    assert_eq!(short, long);
}
