//! The app's way to the stored files. After start-up no frame touches the disk.

mod clerk;

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use bevy::{prelude::*, winit::EventLoopProxyWrapper};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2},
};

use self::clerk::{Clerk, Errand, Report};
use super::{
    flow::{Layer, Step},
    job::{Job, Waker},
    notice::Notice,
    theme::{Canvas, Themed, text},
};
use crate::{
    solver::Shared,
    store::{Document, GameFile, GameId, Help, Progress, SavedGame, Settings, Store},
};

/// What is read before the window opens: a few small files, however many games there are.
pub(super) struct Belongings {
    store: Store,
    pub(super) settings: Settings,
    progress: Progress,
    games: Vec<GameFile>,
}

impl Belongings {
    pub(super) fn read(mut store: Store) -> Self {
        Self { settings: store.load(), progress: store.load(), games: store.current_games(), store }
    }

    pub(super) fn move_into(self, app: &mut App) {
        let waker = Waker::of(app.world().get_resource::<EventLoopProxyWrapper>());
        let ((errands, inbox), report) = (mpsc::channel(), Shared::<Report>::default());
        let clerk = Clerk::new(self.store, report.clone(), waker.clone());
        let thread = Some(thread::spawn(move || clerk.work(&inbox)));
        app.insert_resource(Stored { document: self.settings, errands: errands.clone() })
            .insert_resource(Stored { document: self.progress, errands: errands.clone() })
            .insert_resource(LastGames(self.games))
            .insert_resource(Archive {
                errands,
                report,
                waker,
                thread,
                told: Vec::new(),
                failure: None,
            });
        app.add_systems(Update, pass_on_report.in_set(Step::Show));
        app.add_systems(EguiPrimaryContextPass, flag_failure.in_set(Layer::Overlay));
    }
}

/// The game of each kind that was played last before this run.
#[derive(Resource)]
pub(super) struct LastGames(pub(super) Vec<GameFile>);

/// Where a round is stored. Its clones share it, and the clerk fills it in.
pub(super) type Slot = Shared<Option<GameFile>>;

/// A file of which there is one, as this window knows it.
#[derive(Resource, Deref)]
pub(super) struct Stored<D: Document> {
    #[deref]
    document: D,
    errands: Sender<Errand>,
}

impl<D: Document> Stored<D> {
    /// Makes the change here at once, and to the file soon after.
    pub(super) fn change(&mut self, change: impl Fn(&mut D) + Send + 'static) {
        change(&mut self.document);
        let write = Box::new(move |store: &mut Store| store.update(&change));
        let _ = self.errands.send(Errand::Change { file: D::FILE, write });
    }
}

/// The stored games. Errands are done in the order in which they were given.
#[derive(Resource)]
pub(super) struct Archive {
    errands: Sender<Errand>,
    report: Shared<Report>,
    waker: Waker,
    thread: Option<JoinHandle<()>>,
    told: Vec<String>,
    failure: Option<String>,
}

impl Archive {
    pub(super) fn save(&self, game: SavedGame, slot: Slot) {
        self.give(Errand::Save { game, slot });
    }

    pub(super) fn note_help(&self, help: Help, slot: Slot) {
        let write = Box::new(move |store: &mut Store| {
            let mut file = slot.lock().clone();
            store.note_help(help, &mut file).map(|()| *slot.lock() = file)
        });
        self.give(Errand::Change { file: "games", write });
    }

    pub(super) fn delete(&self, id: GameId) {
        self.give(Errand::Delete(id));
    }

    pub(super) fn read<T: Send + Sync + 'static>(
        &self,
        read: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, delivery) = Job::delivered(self.waker.clone());
        self.give(Errand::Read(Box::new(move |store| delivery.work_out(|_| Some(read(store))))));
        job
    }

    /// The files that could not be read in this run, each as a sentence or two.
    pub(super) fn problems(&self) -> &[String] {
        &self.told
    }

    fn give(&self, errand: Errand) {
        // The clerk stops only when this is dropped.
        let _ = self.errands.send(errand);
    }
}

/// Closing the window waits for the last write.
impl Drop for Archive {
    fn drop(&mut self) {
        self.give(Errand::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn pass_on_report(mut archive: ResMut<Archive>, mut notice: ResMut<Notice>) {
    let (problems, failure) = archive.report.lock().take();
    for problem in problems {
        if !archive.told.contains(&problem) {
            notice.warn(&problem);
            archive.told.push(problem);
        }
    }
    match (&archive.failure, &failure) {
        (None, Some(cause)) => {
            notice.warn(&format!("The game goes on, but it is not saving: {cause}."))
        }
        (Some(_), None) => notice.warn("Saving works again, and nothing was lost."),
        _ => {}
    }
    archive.failure = failure;
}

/// The notice passes, but this stays for as long as it is true.
fn flag_failure(mut canvas: Canvas, archive: Res<Archive>) {
    if archive.failure.is_some() {
        let (ui, corner) = (canvas.ui("not saving"), canvas.layout.window.shrink(2.0));
        let flag = Align2::LEFT_BOTTOM.align_size_within_rect(egui::vec2(84.0, 20.0), corner);
        ui.painter().rect_filled(flag, 10.0, ui.palette().caution);
        text::CAPTION.color(ui.palette().background).line(
            &ui,
            flag,
            Align2::CENTER_CENTER,
            "Not saving",
        );
    }
}
