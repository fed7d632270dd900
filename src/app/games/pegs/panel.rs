//! The panel of a game of Peg Solitaire.

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, Res, ResMut, State},
};

use super::{card, coach::Coach, course, ending::FinishedRound, journey, round, view};
use crate::{
    app::{
        base::Phase,
        play::{
            Achievements, GamePlugin, GameRequest, Playback, Strip, Table, TableRequest,
            game_buttons, panel,
        },
        storage::Stored,
        ui::prelude::*,
    },
    players::{Controller, Level},
    progress::Stars,
    rules::{
        Game, Rules,
        pegs::{Jump, Position},
    },
    store::{MyBoards, Seat},
    words::{names, pegs::famous},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Position::GAME, draw_game);
}

#[derive(SystemParam)]
struct GamePanel<'w> {
    table: Res<'w, Table<Position>>,
    phase: Res<'w, State<Phase>>,
    coach: Coach<'w>,
    playback: ResMut<'w, Playback<Position>>,
    achieved: Achievements<'w, Position>,
    boards: Res<'w, Stored<MyBoards>>,
}

fn draw_game(mut canvas: Canvas, mut game: GamePanel) {
    let ui = &mut canvas.ui("pegs game");
    let is_over = **game.phase == Phase::GameOver && game.table.position().is_over();
    let finished =
        FinishedRound { round: game.table.round(), coach: &game.coach, achieved: &game.achieved };
    let ending = is_over.then(|| finished.ending());
    // Showing the par's solution would be help during a game, and would spoil a problem.
    let offers_par = if is_over { finished.has_one_peg_in_a_valid_hole() } else { game.is_idle() };
    let header = if is_over { game.header().with_more() } else { game.header() };
    page::beside_board(ui, &header, |ui, footer| {
        match (&ending, game.coach.remark()) {
            (Some(ending), None) => ending.show(ui),
            (_, remark) => {
                count_pegs(ui, game.table.game());
                remark.unwrap_or_else(|| game.briefing()).show(ui);
            }
        }
        game.show_offers(ui, is_over, offers_par);
        if let Some(history) = journey::problem_in(game.table.round()).and_then(famous::history) {
            text::DETAIL.show(ui, &history);
        }
        match &ending {
            Some(ending) => ending.show_buttons(footer.begin(ui), &game.table),
            None => game.show_controls(footer.begin(ui)),
        }
    });
    panel::more(ui, || {
        let first = if is_over { game_buttons::undo(&game.table, None) } else { game.hand_over() };
        let elsewhere = match journey::problem_in(game.table.round()) {
            Some(_) => button!("journey").icon(Icon::Flag).opens(Screen::Journey),
            None => button!("boards").icon(Icon::Grid).opens(Screen::Boards),
        };
        let analyse = game_buttons::analyse::<Position>(game.cost_of_help().filter(|_| !is_over));
        // During a game the card would be help.
        let (start, finish) = (*game.table.game().start(), game.table.round().options);
        let has_card = is_over && game.coach.analysis().is_solvable(start, finish);
        [first, analyse]
            .into_iter()
            .chain(has_card.then(|| card::button(start, finish)))
            .chain(course::button(start).map(|it| it.id("open-course")))
            .chain(game_buttons::game_actions(&game.table))
            .chain([elsewhere])
            .collect()
    });
}

impl GamePanel<'_> {
    fn header(&self) -> page::Header {
        let round = self.table.round();
        let (start, finish) = (round.game.start(), round.options);
        let (title, subtitle) = match journey::problem_in(round)
            .filter(|_| self.boards.name_of(*start, finish).is_none())
        {
            Some(problem) if let Some(name) = famous::name(problem) => {
                (name, say!("problem-number", number = problem.number))
            }
            Some(problem) if start.only_empty_hole().is_none() => {
                (say!("problem-number", number = problem.number), names::chapter(problem.chapter))
            }
            Some(problem) => (
                view::start(start, finish, &self.boards),
                say!("problem-number", number = problem.number),
            ),
            None => {
                let title = view::start(start, finish, &self.boards);
                (title.clone(), view::subtitle(&title, start.shape()))
            }
        };
        page::Header::new(title).subtitle(subtitle)
    }

    /// Whether the player has only just come to a board of their own choice.
    fn is_idle(&self) -> bool {
        let is_free_play = journey::problem_in(self.table.round()).is_none();
        is_free_play && !self.table.has_begun() && self.table.awaits_person() && !self.coach.is_on()
    }

    /// What is said while the coach is silent.
    fn briefing(&self) -> Remark {
        let round = self.table.round();
        match (journey::problem_in(round), round.seats[0].controller) {
            (_, Controller::Computer(Level::Random)) => {
                Remark::new(Tone::Neutral, say!("watching-random"), say!("watching-random-detail"))
            }
            (Some(problem), _) => journey::briefing(problem, &self.achieved.progress.records),
            (None, _) => self.coach.analysis().aim_of_game(&round.game, round.options),
        }
    }

    /// What the first help would cost, in a problem that still has a star to give.
    fn cost_of_help(&self) -> Option<String> {
        let problem = journey::problem_in(self.table.round())
            .filter(|_| self.table.round().help.is_empty())?;
        let has_all =
            Stars::of_problem(problem, &self.achieved.progress.records).count() == Stars::MOST;
        (!has_all).then(|| say!("cost-stars"))
    }

    fn hand_over(&self) -> Button<'static> {
        let (button, controller) = if self.table.round().is_watched() {
            (button!("take-over").icon(Icon::Person), Controller::Person)
        } else {
            (
                button!("watch-computer-finish").icon(Icon::Eye).cost(self.cost_of_help()),
                Controller::Computer(Level::Perfect),
            )
        };
        let seat = Seat { controller, ..self.table.round().seats[0].clone() };
        button.id("hand-over").sends(TableRequest::<Position>::Seat(0, seat))
    }

    fn show_offers(&mut self, ui: &mut Ui, is_over: bool, offers_par: bool) {
        let (table, analysis) = (&*self.table, self.coach.analysis());
        let (start, finish) = (*table.game().start(), table.round().options);
        if let Some(hole) =
            analysis.better_start(start).filter(|_| !table.has_begun() && table.awaits_person())
            && let Ok(better) = Position::with_empty_hole(start.shape(), hole)
        {
            let request =
                GameRequest::Start(round(better, Controller::Person, None, table.round()));
            button!("start-from-instead", hole = hole).sends(request).show(ui);
        }
        if offers_par && analysis.par(start, finish).is_some() {
            let watch = button!("watch-par").icon(Icon::Eye).link();
            watch
                .on_press(|ui| {
                    analysis.par_replay(start, finish).into_iter().for_each(|route| ui.open(route))
                })
                .show(ui);
        }
        let is_lost = is_over && table.position().peg_count() > 1 && !table.round().is_watched();
        if is_lost && let Some(button) = course::button(start) {
            button.show(ui);
        }
        let cost = self.cost_of_help();
        self.coach.show_offer(ui, is_over, cost);
    }

    fn show_controls(&mut self, ui: &mut Ui) {
        if self.table.round().is_watched() {
            Strip::stepping(&self.table).show(ui);
            self.playback.choose_speed(ui);
            let others = [self.hand_over().id("take-over").tool(Icon::Person), panel::more_tool()];
            let tools = self
                .playback
                .tools()
                .into_iter()
                .chain(others.map(|tool| (tool, (|_| {}) as fn(&mut _))));
            if let Some(action) = row::choose(ui, tools) {
                action(&mut self.playback);
            }
            return;
        }
        if !ui.is_for_child() {
            Strip::of_game(&self.table).show(ui);
        }
        let cost = self.cost_of_help();
        let undo = game_buttons::undo(&self.table, cost.clone()).tool(Icon::Undo);
        let coach = self.coach.switch().cost(cost.clone().filter(|_| !self.coach.is_on()));
        let hint = self.coach.hint_tool().cost(cost).on_press(|_| self.coach.give_hint());
        row::show(ui, [undo, hint, coach, panel::more_tool()]);
    }
}

/// The pegs in large type, and beside them the jumps and the moves so far.
pub(super) fn count_pegs(ui: &mut Ui, game: &Game<Position>) {
    let pegs = game.position().peg_count();
    let number = text::HEADING.size(if ui.window_layout().roomy { 62.0 } else { 34.0 });
    let indent = number.width(ui, "00") + 12.0;
    let counts = say!(
        "jumps-and-moves",
        jumps = game.moves().len(),
        moves = Jump::moves(game.moves()).count()
    );
    let lines = text::Lines::default()
        .with(text::BODY, say!("pegs-left-label", pegs = pegs))
        .with(text::DETAIL, if ui.is_for_child() { String::new() } else { counts });
    let rect = flow::space(
        ui,
        lines.height(ui, ui.available_width() - indent).max(1.2 * number.font().size),
    );
    number.paint(
        ui,
        rect.with_max_x(rect.left() + indent - 8.0),
        Align2::RIGHT_CENTER,
        &pegs.to_string(),
    );
    lines.paint(ui, rect.with_min_x(rect.left() + indent));
}
