//! The story of a game and its key moves, in English sentences.

use merels_coach::{Cost, Finish, KeyMove, Plot, Story};
use merels_rules::{Ending, Game, Outcome};

/// How the game was won or drawn; `None` while it goes on.
pub(super) fn story_text(story: &Story) -> Option<String> {
    let outcome = story.outcome?;
    let sentences =
        [Some(ending_text(outcome)), Some(plot_text(story, outcome)), finish_text(story)];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn ending_text(Outcome { winner, ending }: Outcome) -> String {
    let Some(winner) = winner else { return "The game was drawn.".to_owned() };
    let loser = !winner;
    match ending {
        Ending::TwoPieces => format!("{winner} won by leaving {loser} two pieces."),
        Ending::Blocked => format!("{winner} won by shutting {loser} in."),
        Ending::FirstMill => format!("{winner} won with the first mill."),
        Ending::Resignation => format!("{winner} won, as {loser} resigned."),
        Ending::Time => format!("{winner} won on time."),
        _ => format!("{winner} won."),
    }
}

fn plot_text(story: &Story, outcome: Outcome) -> String {
    let (side, winner) = (story.side, outcome.winner.unwrap_or(story.side));
    let loser = !winner;
    match story.plot {
        Plot::EarlyMills { count } => {
            format!("{loser} made {}, and ran out of room.", counted(count, "early mill"))
        }
        Plot::CrampedStart { count } => {
            format!("{loser} had only {} left after placing.", counted(count, "slide"))
        }
        Plot::NoRoom => format!("{loser} ran out of room."),
        Plot::FlierWon => format!("{winner} was down to three pieces, and came back by flying."),
        Plot::ThreeOnThree => "It came down to three flying pieces each.".to_owned(),
        Plot::LeadLost { count } => format!("{loser} was once {} ahead.", counted(count, "piece")),
        Plot::TwoThreats => format!("{winner} threatened two mills at once."),
        Plot::LeftPost => format!("{loser} moved away a piece that blocked a mill."),
        Plot::OpenLines { count } => {
            format!("{loser} allowed {} that could have been stopped.", counted(count, "mill"))
        }
        Plot::OutOfReach => format!("{winner} built a mill that {loser} could not reach in time."),
        Plot::Ahead { count } => format!("{side} ended {} ahead.", counted(count, "piece")),
        Plot::Behind { count } => format!("{} ended {} ahead.", !side, counted(count, "piece")),
        Plot::Level => "Both ended with as many pieces.".to_owned(),
    }
}

fn finish_text(story: &Story) -> Option<String> {
    let winner = story.outcome?.winner?;
    Some(match story.finish? {
        Finish::DoubleMill { count } => {
            format!("{winner}'s double mill closed {count} times in a row.")
        }
        Finish::SameMill { count } => format!("{winner} closed the same mill {count} times."),
    })
}

pub(super) fn key_move_text(game: &Game, key: &KeyMove) -> String {
    let KeyMove { turn, side, better, line, .. } = key;
    let played = game.positions()[turn - 1].turn_text(game.turns()[turn - 1]);
    let cost = match key.cost {
        Cost::LosesPiece => "loses a piece",
        Cost::LosesRoom => "runs out of room",
        Cost::LosesGame => "loses the game",
        Cost::MissesPiece => "misses a piece",
        Cost::MissesWin => "misses a win",
    };
    let line = line.join(" ");
    let (played_line, better_line) = if key.cost.is_miss() {
        (String::new(), format!(" ({line})"))
    } else {
        (format!(" ({line})"), String::new())
    };
    format!(
        "key move, turn {turn}: {side}'s {played} {cost}{played_line}; better is {better}{better_line}"
    )
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
