//! Turns the paths of a command line into hand-ins. A path may be one hand-in, or the download of a class.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, iter};

use super::label::{Label, Student};
use super::submission::{Content, Stored, Submission, Upload};
use crate::check::pattern::pattern;
use crate::check::run::archive::{Archive, is_zip};
use crate::check::run::folder::is_clutter;

#[derive(Default)]
pub struct Class {
    pub submissions: Vec<Submission>,
    /// What lies in a download, but has no student's name.
    pub strays: Vec<String>,
    /// Whether a path held the hand-ins, and was not one itself.
    pub is_download: bool,
}

/// A name at the top of a folder or a zip, and what it holds.
type Item = (String, Stored);

impl Class {
    pub fn find(paths: &[PathBuf]) -> Self {
        let mut class = Self::default();
        for path in paths {
            let (name, is_file) = (name_of(path), path.is_file());
            if let Some(label) = Label::read_alone(&name).filter(|label| label.file.is_some() == is_file) {
                class.add(label, Stored::OnDisk(path.clone()), Some(path));
            } else if let Some(items) = download_in(path) {
                class.add_download(items, path);
            } else {
                class.submissions.push(Submission::at(path, name));
            }
        }
        class.shorten_blackboards_titles();
        class
    }

    fn add_download(&mut self, items: Vec<Item>, path: &Path) {
        let (earlier, strays) = (self.submissions.len(), self.strays.len());
        for (name, stored) in items {
            match Label::read(&name) {
                Some(label) => self.add(label, stored, None),
                None => self.strays.push(name),
            }
        }
        match &mut self.submissions[earlier..] {
            // The teacher has put each student's files into a folder.
            [only] if path.is_dir() && self.strays.len() == strays => {
                only.program = path.display().to_string()
            }
            _ => self.is_download = true,
        }
    }

    /// `path` is given if the command line named just this file or folder.
    fn add(&mut self, Label { student, hand_in, time, file }: Label, stored: Stored, path: Option<&Path>) {
        let upload = Upload { time, file, stored, may_be_renamed: matches!(student, Student::Canvas { .. }) };
        match self.submissions.iter_mut().rev().find(|submission| submission.student == student) {
            Some(Submission { program, content: Content::Uploads(uploads), .. }) => {
                *program = hand_in;
                uploads.push(upload);
            }
            _ => self.submissions.push(Submission {
                program: path.map_or(hand_in.clone(), |path| path.display().to_string()),
                name: hand_in,
                student,
                content: Content::Uploads(vec![upload]),
            }),
        }
    }

    /// Blackboard's names are `Title_username`. The title is at most the start that all names share. With only
    /// one name, it is at most the first word and any numbers after it.
    fn shorten_blackboards_titles(&mut self) {
        let is_blackboards =
            |submission: &&mut Submission| matches!(submission.student, Student::Blackboard { .. });
        let submissions: Vec<&mut Submission> = self.submissions.iter_mut().filter(is_blackboards).collect();
        let Some(first) = submissions.first().map(|submission| submission.name.clone()) else { return };
        let is_title = |title: &&str| match submissions.len() {
            1 => pattern!(r"^[^_]*_(?:\d+_)*$").is_match(title),
            _ => submissions.iter().all(|submission| submission.name.starts_with(title)),
        };
        let titles = first.match_indices('_').map(|(place, _)| &first[..=place]).take_while(is_title).count();
        for submission in submissions {
            if let Student::Blackboard { usernames } = &mut submission.student {
                usernames.truncate(titles.max(1));
            }
        }
    }
}

/// For `.`, the name of the folder that it is.
fn name_of(path: &Path) -> String {
    let real = path.canonicalize().unwrap_or_default();
    path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy().into_owned()
}

/// The items of a folder or a zip, if it is a download.
fn download_in(path: &Path) -> Option<Vec<Item>> {
    let top = if is_zip(path) && path.is_file() {
        Stored::Zipped { zip: path.into(), files: Archive::open(path).ok()?.files() }
    } else {
        Stored::OnDisk(path.into())
    };
    // Unpacking a download and packing it again puts it into a folder.
    let inner = |items: &Vec<Item>| if let [(_, only)] = &items[..] { Some(items_of(only)) } else { None };
    iter::successors(Some(items_of(&top)), inner).find(|items| is_download(items))
}

/// Most items must have a system's label. A student's own hordes and grids may seem to have one, as
/// `horde_10_2_long.data` does, so those alone do not make a class of a folder that has a program too.
fn is_download(items: &[Item]) -> bool {
    let (labelled, others): (Vec<&str>, Vec<&str>) =
        items.iter().map(|(name, _)| name.as_str()).partition(|name| Label::read(name).is_some());
    let is_data = |name: &&str| pattern!(r"(?i)\.(?:txt|data?)$").is_match(name);
    let is_one_hand_in = labelled.iter().all(is_data) && !others.iter().all(is_data);
    labelled.len() > others.len() && !is_one_hand_in
}

fn items_of(folder: &Stored) -> Vec<Item> {
    let mut items: BTreeMap<String, Stored> = BTreeMap::new();
    match folder {
        Stored::OnDisk(path) => {
            let entries = fs::read_dir(path).into_iter().flatten().flatten();
            for entry in entries.filter(|entry| !is_clutter(&entry.file_name()) && !entry.path().is_symlink())
            {
                items.insert(entry.file_name().to_string_lossy().into_owned(), Stored::OnDisk(entry.path()));
            }
        }
        Stored::Zipped { zip, files } => {
            for (index, path) in files {
                let mut parts = path.iter();
                let Some(name) = parts.next().map(|name| name.to_string_lossy().into_owned()) else {
                    continue;
                };
                let empty = || Stored::Zipped { zip: zip.clone(), files: Vec::new() };
                if let Stored::Zipped { files, .. } = items.entry(name).or_insert_with(empty) {
                    files.push((*index, parts.collect()));
                }
            }
        }
    }
    // Brightspace adds this list of its own.
    items.remove("index.html");
    Vec::from_iter(items)
}
