//! Scenes and layouts. Fyrox reads their regions, and then walks their nodes, by recursion.
//!
//! The text form is regions within regions, each written `Name[Field<type:value>...]{...}`.

use std::{collections::BTreeMap, iter};

const LARGEST_FILE: usize = 16 << 20;
const DEEPEST_REGION: usize = 128;
const DEEPEST_NODE: usize = 64;
/// The regions round a scene's nodes, and round a layout's.
const POOLS: [&[&str]; 2] = [&["Scene", "Graph", "Pool", "Records"], &["Ui", "Nodes", "Records"]];

pub(super) fn check(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > LARGEST_FILE {
        return Err(format!("the file is larger than the limit of {} MiB", LARGEST_FILE >> 20));
    }
    // The binary form states its own lengths, and Fyrox allocates whatever they say.
    if bytes.starts_with(b"FBAF") {
        return Err("the file is in Fyrox's binary form; save it again from the editor".into());
    }
    let text = String::from_utf8_lossy(bytes);
    let parents = parents(&text)?;
    let is_too_deep = |node| {
        iter::successors(Some(node), |it| parents.get(it).copied()).nth(DEEPEST_NODE).is_some()
    };
    if parents.keys().copied().any(is_too_deep) {
        return Err(format!("its nodes form a loop, or are more than {DEEPEST_NODE} deep"));
    }
    Ok(())
}

/// Each node's parent, on which the node and that parent must agree.
fn parents(text: &str) -> Result<BTreeMap<u32, u32>, String> {
    let (mut parents, mut path, mut start) = (BTreeMap::new(), Vec::new(), 0);
    for (at, brace) in braces(text) {
        let header = &text[start..at];
        start = at + 1;
        if brace == '}' {
            path.pop();
            continue;
        }
        let (name, fields) = header.split_once('[').unwrap_or((header, ""));
        path.push(name.split_whitespace().next().unwrap_or_default());
        if path.len() > DEEPEST_REGION {
            return Err(format!("its regions are more than {DEEPEST_REGION} deep"));
        }
        if let Some((child, parent)) = kinship(&path[1..], fields)
            && parents.insert(child, parent).is_some_and(|other| other != parent)
        {
            return Err(format!("the file is damaged: node {child} has two parents"));
        }
    }
    Ok(parents)
}

/// Those outside quotation marks.
fn braces(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_quoted = false;
    text.char_indices().filter(move |&(at, letter)| {
        is_quoted ^= letter == '"' && !text[..at].ends_with('\\');
        !is_quoted && matches!(letter, '{' | '}')
    })
}

/// The child and the parent, if this region is a node's handle to either.
fn kinship(path: &[&str], fields: &str) -> Option<(u32, u32)> {
    let (record, within) = POOLS.iter().find_map(|pool| path.strip_prefix(*pool))?.split_first()?;
    let number = |name| fields.split_once(name)?.1.split_once('>')?.0.trim().parse::<u32>().ok();
    let node = record.strip_prefix("Item")?.parse().ok()?;
    // A handle of generation 0 points nowhere.
    let other = number("Index<u32:").filter(|_| number("Generation<u32:") != Some(0))?;
    match within {
        [.., "Parent"] => Some((node, other)),
        [.., "Children", _] => Some((other, node)),
        _ => None,
    }
}
