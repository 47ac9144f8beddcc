//! Export and import.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Write};

use super::*;
use crate::game::Random;
use crate::game::campaign::LevelNumber;
use crate::game::tests::sample;
use crate::store::{Progress, WhichSave, campaign_levels};

fn clear(records: &mut Records<'_>, number: u8) {
    records.record_result(&LevelNumber::try_from(number).unwrap().proof(), None, &ada());
}

/// Does `things` random actions that store something. Another device will do most of them too.
fn use_for(disk: &mut Disk, things: usize, random: &mut Random) {
    for _ in 0..things {
        if random.below(8) == 0 {
            disk.add_level(
                ["Pond", "Yard"][random.below(2)],
                &level_text("Pond", 8 + random.below(3)),
            );
        }
        let (mut records, score) = (Records::open(disk), 1 + random.below(4) as u32);
        match random.below(10) {
            0 => clear(&mut records, [1, 2, 3, 6][score as usize - 1]),
            1 => records.count_attempt(format!("2026-01-0{score}").parse().unwrap()),
            2 => records.leave(&game(200, score), &ada()),
            3 if let Some(mut game) = records.resume(WhichSave::Latest) => {
                game.step(&[Direction::Right]);
                records.leave(&game, &ada());
            }
            4 => _ = records.clear_table(&TableName::read("31x4, speed 8, food 1000")),
            _ => _ = enter(&mut records, 30 + random.below(2), score),
        }
    }
}

fn full_disk() -> Disk {
    let mut disk = Disk::default();
    disk.add_level("Pond", &level_text("Pond", 9));
    let mut records = Records::open(&mut disk);
    clear(&mut records, 1);
    records.count_attempt(ada().date);
    enter(&mut records, 31, 2);
    records.clear_table(&TableName::read("31x4, speed 8, food 1000"));
    write_everything(&mut records);
    drop(records);
    disk
}

fn export(disk: &Disk) -> Vec<u8> {
    Progress::of(disk).unwrap().to_bytes().unwrap()
}

fn import(disk: &mut Disk, file: &[u8]) -> Result<String, String> {
    Records::open(disk).import(file)
}

/// Everything but the last game and the names of the levels' files.
fn contents(disk: &Disk) -> (BTreeMap<String, String>, BTreeSet<String>) {
    let mut records = disk.records();
    records.remove("last.replay");
    (records, disk.level_texts().into_values().collect())
}

/// The same zip, with some of its files changed.
fn repacked(file: &[u8], change: impl FnOnce(&mut BTreeMap<String, String>)) -> Vec<u8> {
    let mut zip = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        files.insert(String::from_utf8(file.name_raw().to_vec()).unwrap(), text);
    }
    change(&mut files);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn all_that_a_player_has_arrives_on_another_device() {
    let (old, mut new) = (full_disk(), Disk::default());
    assert_eq!(
        import(&mut new, &export(&old)).unwrap(),
        "Imported: 3 stars, 1 best clear, 1 score, 1 cleared score, 1 day, 1 unfinished game, \
         1 level"
    );
    let replays = |disk: &Disk| {
        Vec::from_iter(contents(disk).0.into_iter().filter(|(name, _)| name.ends_with(".replay")))
    };
    assert_eq!((replays(&new), contents(&new).1), (replays(&old), contents(&old).1));
    assert_eq!(campaign_levels(&new).unwrap(), campaign_levels(&old).unwrap());
    assert_eq!(high_scores(&new).unwrap(), high_scores(&old).unwrap());
    assert_eq!(export(&new), export(&old));
}

#[test]
fn an_import_takes_nothing_away_and_neither_its_order_nor_a_second_one_matters() {
    for seed in sample(0..40) {
        let (mut random, mut common) = (Random::new(seed), Disk::default());
        use_for(&mut common, 6, &mut random);
        let [here, a, b] = [(); 3].map(|()| {
            let mut device = common.copy();
            use_for(&mut device, random.below(40), &mut random);
            device
        });
        let files = [export(&a), export(&b)];
        let [mut merged, other_way] = [[0, 1], [1, 0]].map(|order| {
            let mut disk = here.copy();
            order.into_iter().for_each(|index| _ = import(&mut disk, &files[index]).unwrap());
            disk
        });
        assert_eq!(contents(&merged), contents(&other_way), "seed {seed}");

        let (before, scores) = (contents(&merged), high_scores(&merged).unwrap());
        for device in [&here, &a, &b] {
            assert_eq!(import(&mut merged, &export(device)).unwrap(), "Nothing in it is new here");
            assert!(high_scores(device).unwrap().iter().all(|score| scores.contains(score)));
            assert!(contents(device).1.is_subset(&before.1));
            for saved in saved_games(device) {
                let is_as_far = |other: &crate::store::SavedGame| {
                    other.number() == saved.number()
                        && other.header().result().ticks >= saved.header().result().ticks
                };
                assert!(saved_games(&merged).iter().any(is_as_far), "seed {seed}");
            }
        }
        assert_eq!(contents(&merged), before, "seed {seed}");
    }
}

#[test]
fn an_import_that_a_full_disk_cuts_short_is_finished_by_the_next() {
    let (file, mut whole) = (export(&full_disk()), Disk::default());
    import(&mut whole, &file).unwrap();
    for writes in 0..=whole.records().len() {
        let mut disk = Disk::default();
        disk.fill_after(writes);
        assert!(import(&mut disk, &file).unwrap_err().ends_with("import it again"));
        disk.set_full(false);
        import(&mut disk, &file).unwrap();
        assert_eq!(contents(&disk), contents(&whole));
    }
}

#[test]
fn a_bad_file_is_refused_by_its_cause_and_changes_nothing() {
    let file = export(&full_disk());
    let with =
        |name: &str, text: &str| repacked(&file, |all| _ = all.insert(name.into(), text.into()));
    let newer = r#"{"version": 99, "data": []}"#;
    // The first header of the zip's directory states the unpacked size at this place.
    let size = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    let mut bomb = file.clone();
    bomb[size..size + 4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    for (bad, cause) in [
        (Vec::new(), "cut short"),
        (file[..file.len() / 2].to_vec(), "cut short"),
        (repacked(&file, |all| _ = all.remove("daily.json")), "cut short or damaged"),
        (b"snake replay 3".to_vec(), "no progress file"),
        (repacked(&file, |all| _ = all.remove("snake-progress.json")), "no progress file"),
        (vec![0; Progress::MAX_BYTES as usize + 1], "over the limit of 64 MiB"),
        (bomb, "unpacks to over the limit"),
        (with("snake-progress.json", newer), "newer version"),
        (with("saves.json", newer), "newer version"),
        (with("replays/level-1.replay", "snake replay 99\n"), "newer"),
        (with("scores.json", "{"), "its scores.json"),
        (with("levels/1-pond.nsnake", ""), "its levels/1-pond.nsnake"),
    ] {
        let mut disk = Disk::default();
        let refusal = import(&mut disk, &bad).unwrap_err();
        assert!(refusal.contains(cause), "`{cause}` is not in: {refusal}");
        assert_eq!(contents(&disk), Default::default());
    }
}

#[test]
fn a_file_with_any_byte_changed_is_imported_whole_or_not_at_all() {
    let (file, mut whole) = (export(&full_disk()), Disk::default());
    import(&mut whole, &file).unwrap();
    for place in sample(0..file.len()) {
        let (mut altered, mut disk) = (file.clone(), Disk::default());
        altered[place] ^= 1 << (place % 8);
        let expected = import(&mut disk, &altered).map(|_| contents(&whole));
        assert_eq!(contents(&disk), expected.unwrap_or_default(), "byte {place}");
    }
}

#[test]
fn no_name_in_a_file_becomes_a_path() {
    let names = ["../../config.toml", "/etc/motd", "levels/../../x.nsnake"];
    let file = repacked(&export(&Disk::default()), |all| {
        all.extend(names.map(|name| (name.to_owned(), level_text("../../y", 9))));
        let list = serde_json::json!({"version": 1, "data": names});
        all.insert("snake-progress.json".to_owned(), list.to_string());
    });
    let mut disk = Disk::default();
    assert_eq!(import(&mut disk, &file).unwrap(), "Imported: 1 level");
    assert_eq!(
        (disk.records().len(), Vec::from_iter(disk.level_texts().into_keys())),
        (0, vec!["y-1".into()])
    );
}

#[test]
fn nothing_is_imported_over_a_record_that_cannot_be_read() {
    let mut disk = Disk::default();
    disk.write(Record::Daily, "{").unwrap();
    assert!(import(&mut disk, &export(&full_disk())).unwrap_err().contains("daily.json"));
    assert_eq!((disk.records().len(), disk.level_texts().len()), (1, 0));
}
