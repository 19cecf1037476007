//! The session: takes requests and reports, saves, and gives the view.

use std::any::Any;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::command::{Answer, AppCommand, Command};
use crate::files::Files;
use crate::library::Library;
use crate::notice::Notice;
use crate::play::{GAME_FILE, Match, SavedMatch};
use crate::scene::{Scene, Services};
use crate::settings::Settings;
use crate::shape::PresetView;
use crate::table::TableView;
use crate::{
    Clock, Job, Refusal, Reply, Report, Request, SETTINGS_FILE, Storage, StorageError, View,
};

/// The running app. Every change is saved before the view that shows it is returned.
pub struct Session {
    pub(crate) services: Services,
    pub(crate) game: Match,
    /// Has the table for now; the game waits behind it.
    pub(crate) visit: Option<Box<dyn Scene>>,
    pub(crate) library: Library,
    saved_game: SavedMatch,
    saved_settings: Settings,
    table: TableView,
    revision: u32,
    serial: u32,
    job: Option<Job>,
    away: bool,
    /// A request has come, so the board is on screen.
    seen: bool,
    download: Option<u8>,
    told_of_plain_search: bool,
    newcomer: bool,
}

impl Session {
    /// Opens on the game as it was left, or on a first one. Unusable files are kept aside.
    pub fn open(storage: Box<dyn Storage>, clock: Arc<dyn Clock>, seed: u64) -> Self {
        let mut files = Files::new(storage);
        let settings = files.load(SETTINGS_FILE, Some::<Settings>).unwrap_or_default();
        let restored = files.load(GAME_FILE, Match::restore);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut services = Services { files, settings, clock, rng };
        let newcomer = restored.is_none();
        let game = restored.unwrap_or_else(|| Match::first(&mut services));
        let mut session = Self {
            saved_game: game.to_saved(),
            saved_settings: services.settings.clone(),
            table: game.table(),
            services,
            game,
            visit: None,
            library: Library::default(),
            revision: 0,
            serial: 0,
            job: None,
            away: false,
            seen: false,
            download: None,
            told_of_plain_search: false,
            newcomer,
        };
        session.settle();
        session
    }

    /// Carries out a request. A refused one changes nothing.
    pub fn handle(&mut self, request: Request) -> Result<Reply, Refusal> {
        self.charge_clock();
        if request.command.can_go_stale() && request.revision != self.revision {
            return Err(Refusal::Stale);
        }
        let answer = self.dispatch(request.command)?;
        self.seen = true;
        self.settle();
        Ok(Reply { view: self.view(), answer })
    }

    /// What the screen shows now.
    pub fn view(&self) -> View {
        View {
            serial: self.serial,
            revision: self.revision,
            table: self.table.clone(),
            activity: self.scene().activity(),
            settings: self.services.settings.clone(),
            notices: self.services.files.notices.to_vec(),
            download: self.download,
            newcomer: self.newcomer,
        }
    }

    /// The background work wanted now. Any other job that is still running should be cancelled.
    pub fn job(&self) -> Option<Job> {
        self.job.clone()
    }

    /// Takes in a job's result, and gives the new view; `None` if that job is no longer wanted.
    pub fn report(&mut self, report: Report) -> Option<View> {
        self.job.as_ref().filter(|job| job.id == report.job)?;
        if report.lacked_knowledge && !std::mem::replace(&mut self.told_of_plain_search, true) {
            self.services.files.notices.post(Notice::PlainSearch);
        }
        self.charge_clock();
        let (scene, services) = self.scene_mut();
        scene.receive(report.finding, services);
        self.settle();
        Some(self.view())
    }

    /// While the app is away the clock stands and the computer does not think.
    pub fn set_away(&mut self, away: bool) {
        self.charge_clock();
        self.away = away;
        self.settle();
    }

    /// Shows what percentage of the engine's data has been fetched; `None` hides that.
    pub fn set_download(&mut self, percent: Option<u8>) {
        self.charge_clock();
        self.download = percent;
        self.serial += 1;
    }

    /// Tells the player of a write that failed after [`Storage::write`] had returned.
    pub fn save_failed(&mut self, error: StorageError) {
        self.charge_clock();
        self.services.files.report_failure(&error);
        self.serial += 1;
    }

    /// Takes back [`Session::save_failed`], once those writes have been made after all.
    pub fn save_recovered(&mut self) {
        self.charge_clock();
        self.services.files.withdraw_failures();
        self.serial += 1;
    }

    fn dispatch(&mut self, command: Command) -> Result<Option<Answer>, Refusal> {
        match command {
            Command::App(command) => Ok(self.app(command)),
            Command::Board(gesture) => {
                let (scene, services) = self.scene_mut();
                scene.gesture(&gesture, services).map(|()| None)
            }
            Command::Editor(command) => self.editor(command).map(|()| None),
            Command::Learn(command) => self.learn(command),
            Command::Library(command) => self.library(command),
            Command::Play(command) => self.play(command).map(|()| None),
            Command::Replay(command) => self.replay(command).map(|()| None),
            Command::Review(command) => self.review(command).map(|()| None),
            Command::Sheet(command) => command.answer().map(Some),
        }
    }

    fn app(&mut self, command: AppCommand) -> Option<Answer> {
        match command {
            AppCommand::Look => {}
            AppCommand::ListPresets => return Some(Answer::Presets { presets: PresetView::all() }),
            AppCommand::Prefer { preferences } => self.services.settings.preferences = preferences,
            AppCommand::Dismiss { notice } => {
                self.services.files.notices.withdraw(|n| *n == notice)
            }
            AppCommand::SetAway { away } => self.away = away,
            AppCommand::BackToGame => self.visit = None,
        }
        None
    }

    /// The visiting scene, if it is a `T`.
    pub(crate) fn visit_mut<T: Scene>(&mut self) -> Result<&mut T, Refusal> {
        let visit: &mut dyn Any = self.visit.as_deref_mut().ok_or(Refusal::Unavailable)?;
        visit.downcast_mut().ok_or(Refusal::Unavailable)
    }

    fn scene(&self) -> &dyn Scene {
        self.visit.as_deref().unwrap_or(&self.game)
    }

    fn scene_mut(&mut self) -> (&mut dyn Scene, &mut Services) {
        (self.visit.as_deref_mut().unwrap_or(&mut self.game), &mut self.services)
    }

    fn charge_clock(&mut self) {
        if self.game.charge_clock(self.services.clock.now()) {
            self.settle();
        }
    }

    /// Brings the clock, the files, the job and the revision into line after a change.
    fn settle(&mut self) {
        let attended = self.seen && !self.away && self.visit.is_none();
        self.game.run_clock(attended.then(|| self.services.clock.now()));
        self.save();
        self.serial += 1;

        let task = if self.away { None } else { self.scene().task() };
        if self.job.as_ref().map(|job| &job.task) != task.as_ref() {
            self.job = task.map(|task| Job { id: self.serial, task });
        }
        let table = self.scene().table();
        if table != self.table {
            self.table = table;
            self.revision += 1;
        }
    }

    fn save(&mut self) {
        let Services { files, settings, .. } = &mut self.services;
        files.retry();
        self.library.follow(&mut self.game, files);
        let game = self.game.to_saved();
        if game != self.saved_game {
            files.save(GAME_FILE, &game);
            self.saved_game = game;
        }
        if *settings != self.saved_settings {
            files.save(SETTINGS_FILE, settings);
            self.saved_settings = settings.clone();
        }
    }
}
