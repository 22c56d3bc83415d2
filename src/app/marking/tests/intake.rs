//! What comes in, under which name, and into which table.

use super::*;

#[test]
fn the_samples_of_version_1_open_and_belong_together() {
    let mut page = teacher(&Memory::default());
    page.add_hand_in("answers.json", ANSWERS);
    assert_eq!(cell(&page, "Studente Uno", "result"), "Manca il compito");
    page.add_hand_in("round.json", ROUND);
    assert_eq!(cell(&page, "Studente Uno", "score"), "1 su 10");

    let mut page = teacher(&Memory::default());
    page.add_hand_in("program.json", PROGRAM);
    assert!(page.send(json!({"marking": {"paste": MESSAGE}})));
    assert_eq!(page.0.status().runs[0].setup.boxes.init, "fine(); // è tutto");
}

#[test]
fn another_task_among_the_hand_ins_does_not_change_the_one_that_is_marked() {
    let mut page = teacher(&Memory::default());
    add(&mut page, &[("task.json", PROGRAM)]);
    page.send(json!({"marking": {"paste": format!("{MESSAGE}\n\nIl docente ha scritto:\n> {LINK}")}}));
    add(&mut page, &[("round.json", ROUND), ("answers.json", ANSWERS)]);
    assert_eq!(names(&page), ["Studente Due"]);
    assert!(page.text("marking-news").contains("1 consegna è per un altro compito, «Prevedi il ciclo»"));

    page.send(json!({"marking": {"chooseTask": "ddb7f1ab06cf9f45"}}));
    assert_eq!(names(&page), ["Studente Uno"]);
    assert_eq!(cell(&page, "Studente Uno", "score"), "1 su 10");
}

#[test]
fn a_plain_program_goes_with_the_hand_ins_that_it_comes_with() {
    let mut page = teacher(&Memory::default());
    add(&mut page, &[("round.json", ROUND), ("answers.json", ANSWERS)]);
    add(&mut page, &[("task.json", PROGRAM), ("message.txt", MESSAGE), ("Alfa.py", "x = 1")]);
    assert_eq!(names(&page), ["Studente Uno"]);
    page.send(json!({"marking": {"chooseTask": "1d4c05c819de456d"}}));
    assert_eq!(names(&page), ["Alfa", "Studente Due"]);
}

#[test]
fn a_task_whose_wording_was_mended_keeps_its_hand_ins_together() {
    let mended = changed(PROGRAM, "statement", "Trova proprio tutte le soluzioni.");
    let other = changed(PROGRAM, "link", "w=3&h=3");
    let mut page = teacher(&Memory::default());
    add(&mut page, &[("1.json", PROGRAM), ("a.json", &hand_in(PROGRAM, "Alfa", ""))]);
    add(&mut page, &[("2.json", &mended), ("b.json", &hand_in(&mended, "Beta", ""))]);
    add(&mut page, &[("3.json", &other), ("c.json", &hand_in(&other, "Gamma", ""))]);
    assert_eq!(names(&page), ["Alfa", "Beta"]);
}

#[test]
fn a_plain_program_is_named_after_its_file_or_its_folder() {
    for (paths, expected) in [
        (&["Beta Due.cpp", "alfa.py"][..], &["alfa", "Beta Due"][..]),
        (&["4A/Beta/main.cpp", "4A/Beta/main.exe", "4A/Alfa/es/main.py"], &["Alfa", "Beta"]),
        (&["4A.zip/Beta.js", "4A.zip/Alfa.zip/main.c"], &["Alfa", "Beta"]),
        (&["c.zip/Alfa Uno_7_assignsubmission_file/giro.cpp"], &["Alfa Uno"]),
        (&["Alfa/a.cpp", "Alfa/b.cpp", "Beta/a.cpp"], &["Alfa (a.cpp)", "Alfa (b.cpp)", "Beta"]),
    ] {
        let mut page = teacher(&Memory::default());
        add(&mut page, &[("task.json", PROGRAM)]);
        add(&mut page, &paths.iter().map(|&path| (path, "x = 1")).collect::<Vec<_>>());
        assert_eq!(names(&page), expected);
    }
}

#[test]
fn a_whole_hand_in_is_taken_whatever_stands_around_it() {
    let alfa = hand_in(ROUND, "Alfa", "");
    let beta = hand_in(ROUND, "Beta", "");
    for (text, expected) in [
        (format!("{alfa}\n\n--\nInviato dal telefono"), &["Alfa"][..]),
        (format!("{alfa}\n{beta}"), &["Alfa", "Beta"]),
        (MESSAGE.replace("consegna=", "Consegna="), &["Studente Due"]),
    ] {
        let mut page = teacher(&Memory::default());
        add(&mut page, &[("file.txt", &text)]);
        assert_eq!(names(&page), expected);
    }
}

#[test]
fn a_table_takes_200_hand_ins_with_their_task_and_refuses_one_more() {
    let hand_ins: Vec<String> = (0..=200).map(|number| changed(ANSWERS, "name", &format!("N {number}"))).collect();
    let mut files: Vec<(&str, &str)> = hand_ins[1..].iter().map(|text| ("file.json", text.as_str())).collect();
    files.push(("task.json", ROUND));
    let mut page = teacher(&Memory::default());
    assert!(add(&mut page, &files));
    assert!(!add(&mut page, &[("file.json", &hand_ins[0])]));
    assert!(page.text("hand-ins-error").contains("sarebbero 201"));
    assert_eq!(names(&page).len(), 200);
}

#[test]
fn after_svuota_saved_programs_are_judged_on_their_own_puzzles_and_each_count_follows_the_last() {
    let mut page = teacher(&Memory::default());
    add(&mut page, &[("task.json", PROGRAM), ("message.txt", MESSAGE)]);
    page.send(json!({"marking": "clear"}));
    for side in [10, 11] {
        let program = json!({
            "format": "percorsi-program", "version": 1, "exercise": "free", "link": format!("w={side}&h={side}"),
            "init": ["fine();"], "cycle": [], "try": [],
        });
        page.add_hand_in(&format!("{side}.json"), &program.to_string());
    }
    for run in page.0.status().runs {
        let ending = json!({"firstSolution": 0, "snapshots": [], "done": true, "ending": {}});
        page.0.receive_run_report(run.number, &[], serde_json::from_value(ending).unwrap());
    }
    let links = |page: &Page| page.0.status().jobs.into_iter().map(|job| job.link).collect::<Vec<_>>();
    assert_eq!(links(&page), ["w=10&h=10"]);
    let job = page.0.status().jobs.remove(0);
    page.finish_job(&job);
    assert_eq!(links(&page), ["w=11&h=11"]);
}
