//! The list of profiles, and the change from one to another.

use bevy::prelude::*;

use crate::{
    app::{
        base::{Job, Step},
        storage::{DocumentsChanged, OpenProfile, ProfileData, ProfileOpened, Stored, StoredGames},
        ui::{Notice, prelude::*},
    },
    players::rating::Rating,
    progress::Progress,
    rules::text::printable,
    store::{Preferences, Profile, ProfileId, ProfileName, Settings},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Profiles>();
    // The form of a new profile closes first, or it would stay in the last profile's place.
    app.add_systems(First, finish_switching.run_if(not(in_state(Screen::ProfileForm))));
    let is_stale = on_message::<ProfileOpened>
        .or_eager(on_message::<DocumentsChanged>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(Update, (list_profiles.run_if(is_stale), take_list).chain().in_set(Step::Show));
}

pub(super) struct ListedProfile {
    pub(super) id: ProfileId,
    pub(super) name: ProfileName,
    pub(super) profile: Profile,
    pub(super) rating: Option<Rating>,
}

#[derive(Resource, Default)]
pub(super) struct Profiles {
    pub(super) all: Vec<ListedProfile>,
    listing: Option<Job<Vec<ListedProfile>>>,
    /// Gives the profile that is to be opened next.
    pub(super) switching: Option<Job<std::io::Result<ProfileData>>>,
}

/// A profile that was never named is called what friends see, or else "You".
pub(super) fn shown_name(profile: &Profile, preferences: &Preferences) -> String {
    let for_friends = Some(printable(&preferences.name)).filter(|name| !name.trim().is_empty());
    profile
        .name
        .as_ref()
        .map(ToString::to_string)
        .or(for_friends)
        .unwrap_or_else(|| say!("seat-you"))
}

fn list_profiles(
    mut profiles: ResMut<Profiles>,
    stored_games: Res<StoredGames>,
    screen: Res<State<Screen>>,
) {
    if matches!(**screen, Screen::Board(..)) && !profiles.all.is_empty() {
        return;
    }
    // A rating takes all of a profile's facts, so it is read only where it is shown.
    let has_ratings = **screen == Screen::Profiles;
    profiles.listing = Some(stored_games.read(move |store| {
        let listed = store.profiles().into_iter().map(|(id, name)| {
            let mut other = store.for_profile(id);
            let rating = has_ratings.then(|| Progress::of(other.take_new_facts()).rating.latest());
            ListedProfile { id, name, profile: other.load(), rating: rating.flatten() }
        });
        listed.collect()
    }));
}

fn take_list(mut profiles: ResMut<Profiles>) {
    if let Some(all) = Job::take_result(&mut profiles.listing) {
        profiles.all = all;
    }
}

/// It comes first in a frame, so that no system mixes the data of two profiles.
fn finish_switching(world: &mut World) {
    match Job::take_result(&mut world.resource_mut::<Profiles>().switching) {
        Some(Ok(data)) => {
            data.switch(world);
            let id = world.resource::<OpenProfile>().0;
            world.resource_mut::<Stored<Settings>>().change(move |settings| settings.profile = id);
        }
        Some(Err(error)) => {
            let warning = say!("profile-not-made", cause = words::cause::io(&error));
            world.resource_mut::<Notice>().warn(warning);
        }
        None => {}
    }
}
