//! `dropjump progress`

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde_json::{Value, json};

use super::Failure;
use crate::{
    clock::LocalTime,
    coach::{lesson, pegs::journey},
    players::Level,
    progress::{Progress, Stars, Tally},
    rules::{GameKind, four, pegs, text},
    store::Store,
    words,
};

pub(super) fn run(store: &mut Store, as_json: bool) -> Result<(), Failure> {
    let progress = store.progress();
    let mut output = io::stdout().lock();
    let printed = if as_json {
        writeln!(output, "{}", to_json(&store.profile_name().to_string(), &progress))
    } else {
        writeln!(output, "Profile: {}", store.profile_name())
            .and_then(|()| print_four(&progress, &mut output))
            .and_then(|()| print_pegs(&progress, &mut output))
    };
    Ok(printed?)
}

fn to_json(profile: &str, progress: &Progress) -> Value {
    let records = &progress.records;
    let best: BTreeMap<_, _> =
        records.peg_scores().map(|(start, scores)| (start, scores.fewest_pegs())).collect();
    let other_results = records.other_results.iter().map(|(terms, results)| {
        let (size, connect) = (terms.board.size(), terms.board.connect());
        json!({ "size": size, "connect": connect, "start": terms.start, "results": results })
    });
    let causes: BTreeMap<_, _> = progress.causes().into_iter().collect();
    let mut all = json!({
        "profile": profile,
        "four": {
            "rating": progress.rating.latest().map(|rating| rating.points()),
            "puzzles_solved": progress.practice(GameKind::Four).puzzles.total(),
            "results": records.results,

            "causes": causes,
        },
        "pegs": {
            "journey_stars": records.stars_for(journey::problems()),
            "puzzles_solved": progress.practice(GameKind::Pegs).puzzles.total(),
            "best": best,
        },
        "lessons": progress.lessons,
        "streak": progress.streak_days(LocalTime::now()),
    });
    if !records.other_results.is_empty() {
        all["four"]["other_results"] = other_results.collect();
    }
    all
}

fn print_four(progress: &Progress, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "Daily puzzles, days in a row: {}", progress.streak_days(LocalTime::now()))?;
    writeln!(output, "\nConnect Four")?;
    writeln!(output, "  {}", words::career::rating(progress.rating.latest()))?;
    print_practice::<four::Position>(progress, GameKind::Four, output)?;
    let records = &progress.records;
    let numbers = |Tally { wins, draws, losses }| format!("{wins}, {draws}, {losses}");
    if records.has_any_of(GameKind::Four) {
        writeln!(output, "  {:10}{:7}{:19}with help", "level", "stars", "won, drawn, lost")?;
    }
    for &level in Level::ALL.iter().filter(|level| records.results.contains_key(level.id())) {
        let results = records.against(level).map(numbers);
        let stars = Stars::against(level, records).count();
        writeln!(output, "  {:10}{stars:<7}{:19}{}", level.id(), results.unaided, results.aided)?;
    }
    for (&terms, by_level) in &records.other_results {
        writeln!(
            output,
            "  {:17}{:19}with help",
            words::four::terms(terms) + " ",
            "won, drawn, lost"
        )?;
        for level in Level::ALL.iter().map(|level| level.id()) {
            if let Some(results) = by_level.get(level).map(|results| results.map(numbers)) {
                writeln!(output, "  {level:17}{:19}{}", results.unaided, results.aided)?;
            }
        }
    }
    let causes = progress.causes();
    if let Some(&(commonest, _)) = causes.first() {
        writeln!(output, "  {}", words::four::commonest_cause(commonest))?;
    }
    for (cause, games) in causes {
        writeln!(output, "  {games:4}  {}", words::four::cause(cause))?;
    }
    Ok(())
}

fn print_pegs(progress: &Progress, output: &mut impl Write) -> io::Result<()> {
    let (records, problems) = (&progress.records, journey::problems());
    writeln!(output, "\nPeg Solitaire")?;
    let (solved, stars) = (records.problems_solved(problems), records.stars_for(problems));
    writeln!(output, "  Journey: {solved} of {} solved, stars: {stars}", problems.len())?;
    print_practice::<pegs::Position>(progress, GameKind::Pegs, output)?;
    if records.has_any_of(GameKind::Pegs) {
        writeln!(output, "  Fewest pegs left:")?;
    }
    for (start, scores) in records.peg_scores() {
        let pegs = scores.fewest_pegs().unwrap_or_default();
        writeln!(output, "  {pegs:4}  {}", text::printable(start))?;
    }
    Ok(())
}

fn print_practice<G: lesson::LessonSource>(
    progress: &Progress,
    kind: GameKind,
    output: &mut impl Write,
) -> io::Result<()> {
    let lessons = lesson::lessons::<G>();
    let finished = lessons.iter().filter(|it| progress.steps_done(&it.id) >= it.steps.len());
    writeln!(output, "  Lessons finished: {} of {}", finished.count(), lessons.len())?;
    writeln!(output, "  Puzzles solved: {}", progress.practice(kind).puzzles.total())
}
