use std::fs;

use super::*;

/// The whole game with four pieces a side: every kind of table, sliding and flying.
#[test]
fn the_small_game_is_solved_across_a_kill() -> Result<()> {
    let (dir, tables, progress) = (tempfile::tempdir()?, Table::all(4), ProgressBar::hidden());
    let (dir, store) = (dir.path(), Store::new(dir.path()));

    // What a kill leaves: finished tables, and the start of the next.
    assert_eq!(solve(dir, &tables[..1], &progress)?, 1);
    fs::write(dir.join("unfinished"), [0xFF; 100])?;
    let written = || fs::metadata(store.path(tables[0]))?.modified();
    let before = written()?;
    let unfinished = Solution::open_tables(dir, 4, &tables).err().map(|error| error.to_string());
    assert!(unfinished.is_some_and(|message| message.contains("run `merels-lab solve`")));

    assert_eq!(solve(dir, &tables, &progress)?, tables.len() - 2);
    assert_eq!(written()?, before);
    assert_eq!(check::counts(dir, 4)?, 4);
    let solution = Solution::open_tables(dir, 4, &tables)?;
    check::against_rules(&solution, &tables)?;
    crate::distil::distil_and_prove(&solution, 7)?;
    drop(solution);

    // A table cut short is solved again.
    let path = store.path(tables[5]);
    let whole = fs::read(&path)?;
    fs::write(&path, &whole[1..])?;
    assert_eq!(solve(dir, &tables, &progress)?, 1);
    assert!(fs::read(&path)? == whole);

    // Both checks notice wrong values.
    fs::write(store.path(tables[0]), vec![0; tables[0].bytes() as usize])?;
    assert!(check::counts(dir, 4).is_err());
    assert!(check::against_rules(&Solution::open_tables(dir, 4, &tables)?, &tables).is_err());
    Ok(())
}

#[test]
fn a_full_disk_and_a_second_solve_are_refused() -> Result<()> {
    let dir = tempfile::tempdir()?;
    let store = Store::new(dir.path());
    assert!(store.ensure_space(u64::MAX).is_err_and(|error| error.to_string().contains("free")));
    let _first = store.claim()?;
    assert!(store.claim().is_err_and(|error| error.to_string().contains("another solve")));
    Ok(())
}
