//! When a game was played.

const DAY: u32 = 24 * 60 * 60;
const YEARS: std::ops::RangeInclusive<u32> = 1000..=9999;
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A day of the years 1000 to 9999, and perhaps a time of that day. It is taken to be in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment {
    /// Since 1970.
    days: i32,
    /// Since midnight.
    seconds: Option<u32>,
}

impl Moment {
    /// The moment this many seconds after 1970 began, if its year is in range.
    pub fn from_unix(seconds: i64) -> Option<Self> {
        let days = i32::try_from(seconds.div_euclid(DAY.into())).ok()?;
        let seconds = u32::try_from(seconds.rem_euclid(DAY.into())).ok();
        let range = days_before(*YEARS.start())..days_before(YEARS.end() + 1);
        range.contains(&days).then_some(Self { days, seconds })
    }

    /// The day with no time, if the calendar has it.
    pub fn from_date(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = YEARS.contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        exists.then(|| {
            let in_year = (1..month).map(|month| month_length(year, month)).sum::<u32>() + day - 1;
            Self { days: days_before(year) + in_year.cast_signed(), seconds: None }
        })
    }

    /// Seconds since 1970. With no time it is noon, which is the same day in nearly every zone.
    pub fn unix(self) -> i64 {
        i64::from(self.days) * i64::from(DAY) + i64::from(self.seconds.unwrap_or(DAY / 2))
    }

    /// The year, month and day.
    pub fn date(self) -> (u32, u32, u32) {
        let mut year = (1970 + self.days / 365 + 2).cast_unsigned();
        while days_before(year) > self.days {
            year -= 1;
        }
        let (mut month, mut day) = (1, (self.days - days_before(year)).cast_unsigned());
        while day >= month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        (year, month, day + 1)
    }

    /// The hour, minute and second, if they are known.
    pub fn time(self) -> Option<(u32, u32, u32)> {
        self.seconds.map(|seconds| (seconds / 3600, seconds / 60 % 60, seconds % 60))
    }

    /// Reads a date in any order that leaves no doubt. A time may follow it.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let lower = text.to_ascii_lowercase();
        let named_month = (1..).zip(MONTHS).find(|(_, name)| lower.contains(name));
        let mut parts = numbers(text);
        let (first, second) = (parts.next()?, parts.next()?);
        let date = if let Some((month, _)) = named_month {
            Self::from_date(first.max(second), month, first.min(second))
        } else if YEARS.contains(&first) {
            Self::from_date(first, second, parts.next()?)
        } else {
            let year = parts.next()?;
            match (Self::from_date(year, second, first), Self::from_date(year, first, second)) {
                // Those who write dots put the day first.
                (Some(day_first), _) if text.contains('.') || first == second => Some(day_first),
                (day_first, month_first) => day_first.xor(month_first),
            }
        }?;
        Some(Self { seconds: seconds_of_day(parts, &lower), ..date })
    }

    /// This day at the time in `text`, if that is one.
    pub(super) fn at(self, text: &str) -> Self {
        let seconds = seconds_of_day(numbers(text), &text.to_ascii_lowercase());
        Self { seconds: seconds.or(self.seconds), ..self }
    }
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| run.parse().unwrap_or(u32::MAX))
}

fn seconds_of_day(mut parts: impl Iterator<Item = u32>, lower: &str) -> Option<u32> {
    let (hour, minute, second) = (parts.next()?, parts.next()?, parts.next().unwrap_or(0));
    let hour = match hour {
        1..12 if lower.contains("pm") => hour + 12,
        12 if lower.contains("am") => 0,
        _ => hour,
    };
    (hour < 24 && minute < 60 && second < 60).then(|| hour * 3600 + minute * 60 + second)
}

/// Days from the start of 1970 to the start of `year`.
fn days_before(year: u32) -> i32 {
    let since_year_one =
        |past: u32| (past * 365 + past / 4 - past / 100 + past / 400).cast_signed();
    since_year_one(year - 1) - since_year_one(1969)
}

fn month_length(year: u32, month: u32) -> u32 {
    match month {
        2 => (days_before(year + 1) - days_before(year) - 337).cast_unsigned(),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
