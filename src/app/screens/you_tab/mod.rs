//! The You tab: the profile, its progress in each game, and its games.

mod four;
mod game_filter;
mod games;
mod graph;
mod pegs;

use bevy::prelude::{App, ParamSet, Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use self::{four::FourProgress, games::Games, pegs::PegsProgress};
use super::{
    profile_form::ProfileForm,
    profiles::{Profiles, shown_name},
    tabs::Tabs,
};
use crate::{
    app::{
        base::{Keep, Part, Route},
        play::GameView,
        storage::Stored,
        ui::{face, prelude::*},
    },
    rules::{four::Position as Four, pegs::Position as Pegs},
    store::{Preferences, Profile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_draft::<Section>().add_plugins(games::plugin).add_screen(Screen::You, draw_tab);
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Section {
    #[default]
    Four,
    Pegs,
    Games,
}

impl Part for Section {
    fn key() -> String {
        "you".to_owned()
    }
}

fn draw_tab(
    mut tabs: Tabs,
    mut section: ResMut<Section>,
    (profile, preferences, profiles): (
        Res<Stored<Profile>>,
        Res<Stored<Preferences>>,
        Res<Profiles>,
    ),
    mut sections: ParamSet<(FourProgress, PegsProgress, Games)>,
) {
    tabs.show("you tab", |ui, footer| {
        let form = |form: ProfileForm| Route::from(Screen::ProfileForm).with(&form);
        let own =
            Tile::new("edit-profile").picture(52.0, |ui, rect| face::draw(ui, rect, profile.face));
        let own = own
            .title(shown_name(&profile, &preferences))
            .detail(say!("edit-profile"))
            .icon(Some(Icon::Edit));
        let (id, icon, route) = match profiles.all.len() {
            0 | 1 => ("add-player", Icon::Plus, form(ProfileForm::of_new(1))),
            _ => ("switch-player", Icon::People, Screen::Profiles.into()),
        };
        let other = Tile::new(id)
            .picture(52.0, move |ui, rect| icon.draw(ui, rect.center(), 30.0, ui.palette().accent));
        let other = other
            .title(say!(id))
            .detail(say!("who-is-playing-detail"))
            .on_press(|ui| ui.open(route));
        tile::grid(ui, 330.0, [own.on_press(|ui| ui.open(form(ProfileForm::of(&profile)))), other]);

        let buttons = [
            (Button::new("four", Four::title()), Section::Four),
            (Button::new("pegs", Pegs::title()), Section::Pegs),
            (button!("my-games"), Section::Games),
        ];
        *section = row::choose(ui, buttons.map(|(button, it)| (button.chosen(*section == it), it)))
            .unwrap_or(*section);
        match *section {
            Section::Four => sections.p0().show(ui),
            Section::Pegs => sections.p1().show(ui),
            Section::Games => sections.p2().show(ui, footer),
        }
    });
}
