//! The editor of shapes.

mod grid;
mod keeping;
mod panel;
mod sketch;

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, ResMut, Resource, Update, in_state};
use bevy_egui::egui::{Pos2, Rect};
use serde::{Deserialize, Serialize};

use self::sketch::{Mirror, Paint, Sketch};
use crate::{
    app::{
        base::{Keep, Part, Screen, Step},
        engine::Engine,
        games::pegs::analysis::Analysis,
        input::Shortcut,
        play::GamePlugin,
        ui::Notice,
    },
    catalogue::say,
    engine::{Priority, pegs::NewProblem},
    rules::pegs::{Board, Hole, Lattice, Position, Shape},
    store::NamedBoard,
};

pub(super) const SCREEN: Screen = Screen::Editor(Position::KIND);
const STEPS_KEPT: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_draft::<Editor>().add_plugins((panel::plugin, keeping::plugin));
    app.add_systems(
        Update,
        (
            follow_shortcuts.in_set(Step::Choose),
            (ask_about_sketch, report_full_board).in_set(Step::Show),
        )
            .run_if(in_state(SCREEN)),
    );
}

/// What a press on the grid does.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Holes,
    Pegs,
    Finish,
}

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Painting(Paint),
    /// The stroke has set the finish, and does nothing more.
    Done,
}

/// The sketch and its name are a draft. The rest lasts only while the window is open.
#[derive(Resource, Serialize, Deserialize)]
pub(super) struct Editor {
    sketch: Sketch,
    name: String,
    /// The kept board that is being edited. Keeping the sketch replaces that.
    original: Option<NamedBoard>,
    /// The sketch has changed since it was last kept.
    is_unfinished: bool,
    #[serde(skip)]
    work: Work,
}

#[derive(Default)]
struct Work {
    earlier: Vec<Sketch>,
    later: Vec<Sketch>,
    tool: Tool,
    mirror: Mirror,
    stroke: Option<Stroke>,
    /// The sketch before the stroke, kept until the stroke first changes it.
    before_stroke: Option<Sketch>,
    last_pointer: Option<Pos2>,
    cursor: Option<Hole>,
    /// The part of the grid that a small screen shows, in the coordinates of [`sketch::point`].
    view: Option<Rect>,
    /// A stroke has met the limit on holes, and the player is yet to be told.
    has_met_limit: bool,
    /// The problem that the engine is making.
    wanted: Option<NewProblem>,
    problems_made: u64,
}

impl Default for Editor {
    fn default() -> Self {
        let sketch = Sketch::of(&Position::new(Board::English), None);
        Self {
            sketch,
            name: String::new(),
            original: None,
            is_unfinished: false,
            work: Work::default(),
        }
    }
}

impl Part for Editor {
    fn key() -> String {
        "pegs-sketch".to_owned()
    }

    fn is_valid(&self) -> bool {
        let Sketch { holes, finish, .. } = &self.sketch;
        let is_on_grid = |hole: &Hole| hole.column().max(hole.row()) < sketch::SIDE;
        holes.len() <= Shape::MOST_HOLES
            && holes.keys().all(is_on_grid)
            && finish.is_none_or(|hole| holes.contains_key(&hole))
    }
}

impl Editor {
    /// Begins with `start`, which may be the kept board `original`. Undo brings back what was here.
    pub(super) fn load(
        &mut self,
        start: &Position,
        finish: Option<Hole>,
        original: Option<NamedBoard>,
    ) {
        let was_unfinished = self.is_unfinished;
        self.change(|sketch| *sketch = Sketch::of(start, finish));
        self.work = Work {
            earlier: self.work.earlier.pop().filter(|_| was_unfinished).into_iter().collect(),
            ..Work::default()
        };
        self.name = original.as_ref().map(|board| board.name.clone()).unwrap_or_default();
        self.original = original;
        self.is_unfinished = false;
    }

    /// Starts a new drawing if the editor holds a kept board with no changes.
    pub(super) fn close_kept_board(&mut self) {
        if self.original.is_some() && !self.is_unfinished {
            *self = Self::default();
        }
    }

    /// The drawing with unsaved changes, if there is one.
    pub(super) fn unfinished_board(&self) -> Option<Position> {
        self.sketch.problem().filter(|_| self.is_unfinished).map(|(start, _)| start)
    }

    fn cursor(&self) -> Hole {
        let first_hole = self.sketch.holes.keys().next().copied();
        self.work
            .cursor
            .or(first_hole)
            .or(Hole::new(sketch::SIDE / 2, sketch::SIDE / 2))
            .expect("the grid has a middle")
    }

    /// A stroke passes `place`. Its first place decides whether it adds or removes.
    fn touch(&mut self, place: Hole) {
        let there = self.sketch.holes.get(&place).copied();
        if self.work.stroke.is_none() {
            self.work.before_stroke = Some(self.sketch.clone());
            self.work.stroke = Some(match (self.work.tool, there) {
                (Tool::Holes, None) => Stroke::Painting(Paint::AddHole),
                (Tool::Holes, Some(_)) => Stroke::Painting(Paint::RemoveHole),
                (Tool::Pegs, Some(true)) => Stroke::Painting(Paint::RemovePeg),
                (Tool::Pegs, _) => Stroke::Painting(Paint::AddPeg),
                (Tool::Finish, _) => {
                    let is_new = there.is_some() && self.sketch.finish != Some(place);
                    self.sketch.finish = is_new.then_some(place);
                    Stroke::Done
                }
            });
        }
        if let Some(Stroke::Painting(paint)) = self.work.stroke {
            self.work.has_met_limit |= !self.sketch.paint(place, paint, self.work.mirror);
        }
        if let Some(before) = self.work.before_stroke.take_if(|before| *before != self.sketch) {
            self.remember(before);
        }
    }

    const fn end_stroke(&mut self) {
        self.work.stroke = None;
        self.work.last_pointer = None;
    }

    /// Makes a change that one undo takes back.
    fn change(&mut self, change: impl FnOnce(&mut Sketch)) {
        let before = self.sketch.clone();
        change(&mut self.sketch);
        if before != self.sketch {
            self.remember(before);
        }
    }

    fn remember(&mut self, before: Sketch) {
        self.work.earlier.drain(..self.work.earlier.len().saturating_sub(STEPS_KEPT));
        self.work.earlier.push(before);
        self.work.later.clear();
        self.is_unfinished = true;
        self.work.wanted = None;
    }

    fn undo(&mut self) {
        if let Some(sketch) = self.work.earlier.pop() {
            let left = self.go_to(sketch);
            self.work.later.push(left);
        }
    }

    fn redo(&mut self) {
        if let Some(sketch) = self.work.later.pop() {
            let left = self.go_to(sketch);
            self.work.earlier.push(left);
        }
    }

    /// Switches to `sketch`, and returns the previous one.
    fn go_to(&mut self, sketch: Sketch) -> Sketch {
        if sketch.lattice != self.sketch.lattice {
            self.work.mirror = Mirror::default();
        }
        self.is_unfinished = true;
        self.work.wanted = None;
        std::mem::replace(&mut self.sketch, sketch)
    }

    fn set_lattice(&mut self, lattice: Lattice) {
        self.change(|sketch| sketch.lattice = lattice);
        self.work.mirror = Mirror::default();
        self.work.view = None;
    }

    /// Cycles the mirror: none, left to right, both axes.
    fn next_mirror(&mut self) {
        let middle = self.sketch.middle();
        self.work.mirror = match self.work.mirror {
            Mirror { upright: None, .. } => Mirror { upright: Some(middle.x), level: None },
            Mirror { upright, level: None } => Mirror { upright, level: Some(middle.y) },
            _ => Mirror::default(),
        };
    }

    fn make_problem(&mut self) {
        self.work.problems_made += 1;
        let seed = self.work.problems_made;
        self.work.wanted = self.sketch.shape().map(|shape| NewProblem { shape, seed });
    }
}

/// A notice goes away by itself, and leaves the panel to the solver's verdict.
fn report_full_board(mut editor: ResMut<Editor>, mut notice: ResMut<Notice>) {
    if std::mem::take(&mut editor.work.has_met_limit) {
        notice.show(say!("sketch-full", most = Shape::MOST_HOLES));
    }
}

fn follow_shortcuts(mut shortcuts: MessageReader<Shortcut>, mut editor: ResMut<Editor>) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Undo => editor.undo(),
            Shortcut::Redo => editor.redo(),

            _ => {}
        }
    }
}

fn ask_about_sketch(mut engine: ResMut<Engine>, mut editor: ResMut<Editor>) {
    if let Some(question) = editor.work.wanted {
        let Some(&answer) = engine.answer(question) else {
            return engine.want(Priority::Coach, question);
        };
        editor.work.wanted = None;
        if let Some(problem) = answer {
            editor.change(|sketch| sketch.set_problem(&problem.start, problem.finish));
        }
    }
    if let Some((start, finish)) = editor.sketch.problem() {
        Analysis::ask_about(&mut engine, start, finish);
    }
}
