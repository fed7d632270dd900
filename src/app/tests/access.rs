use bevy_egui::egui::{
    Color32, Context, FontDefinitions, RawInput,
    accesskit::{self, Action, Live},
};

use super::harness::{Four, Harness};
use crate::app::{base::Screen, ui::text};

fn announced(game: &mut Harness) -> String {
    let live = game.tree().nodes.into_iter().filter(|(_, node)| node.live() == Some(Live::Polite));
    let read = |(_, node): (_, accesskit::Node)| {
        assert_eq!(node.value(), node.label(), "screen readers differ in which they announce");
        Some(node.label()?.to_owned() + "\n")
    };
    live.filter_map(read).collect()
}

#[test]
fn the_boards_are_spelt_out_and_moves_refusals_and_results_are_announced() {
    let mut game = Harness::open("334425");
    assert!(game.shows("Connect Four board. From the bottom. Column 1: empty. Column 2: Red. Column 3: Red, Yellow."));
    assert!(announced(&mut game).contains("Move 6: Yellow plays column 5, row 1.\n"));
    game.keys("1");
    assert!(
        announced(&mut game)
            .contains("Move 7: Red plays column 1, row 1. Game over: Player 1 won.\n")
    );

    let mut game = Harness::open("444444");
    game.keys("4");
    assert!(announced(&mut game).contains("Column 4 is full.\n"));

    let mut game = Harness::open("pegs english");
    game.keys("Left Left Enter");
    assert!(announced(&mut game).contains("b4: lifted\n"));
    game.keys("Right Right Enter");
    assert!(announced(&mut game).contains("Move 1: Jump b4 to d4, leaving 31 pegs.\n"));
    assert!(game.shows("Peg Solitaire board. English, 33 holes. Empty: b4, c4."));
}

#[test]
fn a_name_says_what_its_control_does_and_whose_a_figure_is() {
    let mut game = Harness::against_frog();
    game.play_out("121212");
    game.go_home();
    assert!(game.name_of("continue-1").starts_with("Continue You against Frog"));
    assert_eq!(game.name_of("play"), "Play Frog");
    game.press("continue-1");
    game.play_out("1");
    game.press("review page-moves");
    assert!(game.shows("Your accuracy") && game.shows("Frog’s accuracy"));
}

#[test]
fn a_screen_and_a_dialog_announce_their_titles() {
    let mut game = Harness::at_home();
    for (id, title) in [("tab-learn", "Learn\n"), ("openings", "Openings\n")] {
        game.press(id);
        assert!(announced(&mut game).contains(title), "{id}");
    }
    let mut game = Harness::open("4453");
    game.press("more");
    assert!(announced(&mut game).contains("More\n"));
}

#[test]
fn a_screen_reader_can_press_a_button() {
    let mut game = Harness::open("4453");
    game.act_on("undo", Action::Click);
    assert_eq!(game.line::<Four>(), "four 445");
}

#[test]
fn tab_reaches_every_button_of_the_play_tab_and_rings_it() {
    let mut game = Harness::at_home();
    game.resize(360, 640);
    let mut unvisited: Vec<String> = game.controls().into_iter().map(|it| it.id).collect();
    for _ in 0..unvisited.len() {
        game.keys("Tab");
        game.wait(0.5);
        let focus = game.tree().focus;
        let focused = game.controls().into_iter().find(|it| it.node == focus).unwrap();
        assert!(game.is_ringed(focused.rect.center()), "{}", focused.id);
        assert_eq!(focused.seen, focused.rect, "{} is out of sight", focused.id);
        unvisited.retain(|id| *id != focused.id);
    }
    assert_eq!((unvisited, game.screen()), (vec![], Screen::Play));
}

#[test]
fn our_own_fonts_have_accented_latin_greek_cyrillic_and_every_sign() {
    let mut fonts: FontDefinitions = text::fonts();
    fonts.families.values_mut().for_each(|family| family.truncate(1));
    let context = Context::default();
    context.set_fonts(fonts);
    let mut output = context.run_ui(RawInput::default(), |ui| {
        for style in [text::BODY, text::STRONG, text::HEADING] {
            let picture = |letter: char| {
                ui.painter().layout_no_wrap(letter.into(), style.font(), Color32::WHITE).rows[0]
                    .glyphs[0]
                    .uv_rect
            };
            for letter in "ÀéñøßłčőşệΑωάΐЖяїђ★✓✗←→↓•−…’‹›".chars()
            {
                assert_ne!(picture(letter), picture('\u{4e2d}'), "{letter}");
            }
        }
    });
    output.textures_delta.clear();
}

#[test]
#[ignore = "needs a Chinese or Japanese font; scripts/test installs one"]
fn a_name_that_our_fonts_lack_gets_one_of_the_systems() {
    let fonts = |game: &mut Harness| game.egui().fonts(|fonts| fonts.definitions().font_data.len());
    let mut game = Harness::at_home();
    game.press("opponents two-at-this-screen red-name");
    game.keys("Z o ë");
    assert_eq!(fonts(&mut game), text::fonts().font_data.len());
    game.keys("美 咲");
    game.wait_until(|game| {
        let galley = game.egui().fonts_mut(|fonts| {
            fonts.layout_no_wrap("美咲".to_owned(), text::BODY.font(), Color32::WHITE)
        });
        // If both glyphs were missing, they would be the same placeholder box.
        let glyphs = &galley.rows[0].glyphs;
        glyphs[0].uv_rect != glyphs[1].uv_rect
    });
}
