//! The player's games. A row opens its game, and its menu names, reviews, shares or deletes it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::game_filter::GameFilter;
use crate::{
    app::{
        base::{Job, Keep, Step},
        play::{FileWanted, GameRegistry, OpenGame, Share, Sharing},
        storage::{DocumentsChanged, GameList, ListedGame, ProfileOpened, Stored, StoredGames},
        ui::{StorageStatus, access, flow::Footer, prelude::*},
    },
    clock::LocalTime,
    store::{GameFile, GameId, MyBoards},
    words,
};

const MENU: Dialog = Dialog::named("stored game");
const NAMING: Dialog = Dialog::named("naming");

/// How many rows are shown at first, and how many more at each press of the last button.
const PAGE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_part::<GameFilter>().init_resource::<Editing>();
    let refresh = |mut games: ResMut<GameList>| games.refresh();
    app.add_systems(OnEnter(Screen::You), refresh).add_systems(OnEnter(Screen::Play), refresh);
    let forget = |mut editing: ResMut<Editing>| *editing = Editing::default();
    let is_stale = on_message::<DocumentsChanged>
        .and_eager(in_state(Screen::You).or_else(in_state(Screen::Play)));
    app.add_systems(
        Update,
        (refresh.run_if(is_stale), forget.run_if(on_message::<ProfileOpened>)).in_set(Step::Choose),
    );
}

#[derive(Resource, Default)]
struct Editing {
    /// The game whose menu was opened last, and the name that is being typed for it.
    chosen: Option<(GameId, String)>,
    /// The deleted games, the latest last, each with its file as it was.
    deleted: Vec<(ListedGame, Job<Option<GameFile>>)>,
}

/// The games that pass a filter, with the list's revision and the filter that gave them.
type Matches = Option<((u64, GameFilter), Vec<GameId>)>;

#[derive(SystemParam)]
pub(super) struct Games<'w, 's> {
    list: ResMut<'w, GameList>,
    filter: ResMut<'w, GameFilter>,
    editing: ResMut<'w, Editing>,
    stored_games: Res<'w, StoredGames>,
    registry: Res<'w, GameRegistry>,
    boards: Res<'w, Stored<MyBoards>>,
    status: Res<'w, StorageStatus>,
    sharing: Sharing<'w>,
    matches: Local<'s, Matches>,
    further_pages: Local<'s, usize>,
}

impl Games<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut Ui, footer: &mut Footer) {
        let problems = &self.status.problems;
        for (index, problem) in problems.iter().enumerate() {
            let headline =
                say!("file-problem-headline", number = index + 1, count = problems.len());
            Remark::new(Tone::Caution, headline, words::store::problem(problem)).show(ui);
        }
        if self.list.all().next().is_some() {
            self.filter.show(ui, &self.registry);
            self.show_rows(ui);
        } else if self.list.is_complete() {
            Remark::new(Tone::Neutral, say!("no-games"), say!("no-games-detail")).show(ui);
        }
        button!("open-file").icon(Icon::File).link().sends(FileWanted::ToOpen).show(ui);
        self.show_deleted(ui, footer);
        self.show_menu(ui);
        self.show_naming(ui);
    }

    /// The title, the standing and the date. A game with a name has its players in the second line.
    fn lines_of(&self, listed: &ListedGame) -> [String; 3] {
        let summary = self.registry.summary(listed, &self.boards);
        let date = words::dates::moment(LocalTime::at(listed.started));
        match listed.title.clone() {
            Some(name) => [name, format!("{} · {}", summary.title, summary.standing), date],
            None => [summary.title, summary.standing, date],
        }
    }

    fn show_rows(&mut self, ui: &mut Ui) {
        let key = (self.list.revision(), self.filter.clone());
        if self.matches.as_ref().is_none_or(|(made_for, _)| *made_for != key) {
            let words = |listed: &ListedGame| {
                format!(
                    "{} {}",
                    self.lines_of(listed).join(" "),
                    self.registry.title(listed.game.line.kind())
                )
            };
            let admitted =
                self.list.all().filter(|listed| self.filter.admits(&listed.game, || words(listed)));
            *self.matches = Some((key, admitted.map(|listed| listed.id.clone()).collect()));
        }
        let Some((_, ids)) = &*self.matches else { return };
        text::DETAIL.show(ui, &say!("games-found", count = ids.len()));
        let shown = PAGE * (1 + *self.further_pages);
        let mut chosen = None;
        for (number, listed) in
            (1_usize..).zip(ids.iter().take(shown).filter_map(|id| self.list.get(id)))
        {
            let [title, standing, date] = self.lines_of(listed);
            let more = Button::new(format!("more-{number}"), say!("more-for", game = title));
            let tile = Tile::new(format!("game-{number}"))
                .picture(64.0, |ui, rect| self.registry.draw(ui, rect, &listed.game.line));
            let tile = tile.title(title).line(text::BODY.size(14.5), standing).detail(date);
            let tile = tile.on_press(|ui| ui.send(OpenGame::Continue(listed.clone())));
            if tile.show_with(ui, more.icon_alone(Icon::More).quiet().opens_dialog(MENU)) {
                chosen = Some((listed.id.clone(), listed.title.clone().unwrap_or_default()));
            }
        }
        self.editing.chosen = chosen.or(self.editing.chosen.take());
        if ids.len() > shown && button!("show-more-games").link().show(ui) {
            *self.further_pages += 1;
        }
    }

    fn chosen(&self) -> Option<ListedGame> {
        self.list.get(&self.editing.chosen.as_ref()?.0).cloned()
    }

    fn show_menu(&mut self, ui: &Ui) {
        let Some(listed) = self.chosen().filter(|_| ui.is_open(MENU)) else { return };
        let [title, ..] = self.lines_of(&listed);
        let is_rated = listed.game.is_unfinished()
            && listed.game.duel().is_some_and(|duel| !duel.is_aided && duel.terms().are_classic());
        let is_for_stars = listed.game.is_unfinished()
            && listed.game.help.is_empty()
            && listed.game.line.to_pegs().is_some();
        let cost = match is_rated && !ui.is_for_child() {
            true => Some(say!("cost-rating")),
            false => (is_rated || is_for_stars).then(|| say!("cost-help")),
        };
        let share = Button::new("share", self.sharing.label())
            .icon(Icon::Share)
            .sends(Share::Game(listed.to_share()));
        sheet::menu(ui, MENU, &title, || {
            vec![
                button!("review")
                    .icon(Icon::Search)
                    .cost(cost)
                    .sends(OpenGame::Review(listed.clone())),
                button!("name-game").icon(Icon::Edit).opens_dialog(NAMING),
                share,
                button!("delete").icon(Icon::Trash).on_press(|_| self.delete(listed)),
            ]
        });
    }

    fn delete(&mut self, listed: ListedGame) {
        let id = listed.id.clone();
        let file = self.stored_games.read(move |store| store.load_game(&id));
        self.stored_games.delete(listed.id.clone());
        self.list.remove(&listed.id);
        self.editing.deleted.push((listed, file));
    }

    fn show_deleted(&mut self, ui: &mut Ui, footer: &mut Footer) {
        let Some((listed, job)) = self.editing.deleted.last() else { return };
        let [title, ..] = self.lines_of(listed);
        let ui = footer.begin(ui);
        let words = say!("game-deleted", game = title);
        let rect = flow::space(ui, text::BODY.height(ui, ui.available_width(), &words));
        text::BODY.silent().paint(ui, rect, Align2::LEFT_TOP, &words);
        access::announce(ui, rect, "deleted", &words);
        match row::choose(
            ui,
            [
                (button!("undo").id("undo-deletion").icon(Icon::Undo), true),
                (button!("done").link(), false),
            ],
        ) {
            Some(true) if let Some(Some(file)) = job.take() => {
                self.list.put((&file).into());
                self.stored_games.change(move |store| store.restore_game(&file));
                self.editing.deleted.pop();
            }
            Some(false) => self.editing.deleted.clear(),
            _ => {}
        }
    }

    fn show_naming(&mut self, ui: &Ui) {
        let Some(listed) = self.chosen().filter(|_| ui.is_open(NAMING)) else { return };
        let Some((_, typed)) = &mut self.editing.chosen else { return };
        sheet::show(ui, NAMING, &say!("name-game"), |ui, footer| {
            Field::phrase("game-name", say!("name-placeholder")).leading().show(ui, typed);
            button!("done").main(true).closing().show(footer.begin(ui));
        });
        // The name is kept as it is typed, so that closing the sheet in any way loses nothing.
        self.list.rename(&listed.id, typed, &self.stored_games);
    }
}
