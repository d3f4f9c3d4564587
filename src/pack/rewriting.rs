//! Writes an edited text back over a file, and changes only the lines that were edited.

use super::text::{decode, decode_exactly, encode_exactly, tidy_line};

/// Beyond this many pairs of lines, an edit's old and new lines are paired by their positions.
const MAX_COMPARED: usize = 4_000_000;

/// The bytes of `text`, which is an edit of `decode(old)`. Each line that the edit left alone keeps its own line end
/// and trailing spaces, and a file with no last line end gains none.
pub(crate) fn encode_edit(text: &str, old: &[u8]) -> Vec<u8> {
    if text == decode(old) {
        return old.to_vec();
    }
    let exact = decode_exactly(old);
    let old_lines = lines_with_ends(&exact);
    let usual_end = old_lines.iter().map(|(_, end)| *end).find(|end| !end.is_empty()).unwrap_or("\n");
    let tidied: Vec<_> = old_lines.iter().map(|(line, _)| tidy_line(line)).collect();
    let new_lines: Vec<_> = text.lines().collect();
    let (mut result, mut end) = (String::new(), "");
    for (line, same) in new_lines.iter().zip(same_lines(&tidied, &new_lines)) {
        let (line, own_end) = same.map_or((*line, ""), |position| old_lines[position]);
        result.extend([end, line]);
        end = if own_end.is_empty() { usual_end } else { own_end };
    }
    if old_lines.last().is_none_or(|(_, end)| !end.is_empty()) {
        result += end;
    }
    encode_exactly(&result, old)
}

fn lines_with_ends(mut text: &str) -> Vec<(&str, &str)> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let (end, rest) = rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        lines.push((line, end));
        text = rest;
    }
    lines
}

/// For each new line, the position of the old line that it still is.
fn same_lines(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (old_middle, new_middle) = (&old[head..old.len() - tail], &new[head..new.len() - tail]);
    let middle = if old_middle.len().saturating_mul(new_middle.len()) > MAX_COMPARED {
        (0..new_middle.len())
            .map(|at| Some(at).filter(|_| old_middle.get(at) == new_middle.get(at)))
            .collect()
    } else {
        longest_common_lines(old_middle, new_middle)
    };
    let middle = middle.into_iter().map(|same| same.map(|position| head + position));
    (0..head).map(Some).chain(middle).chain((old.len() - tail..old.len()).map(Some)).collect()
}

fn longest_common_lines(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    // `common[i][j]` is how many lines `old[i..]` and `new[j..]` have in common.
    let mut common = vec![vec![0u32; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            common[i][j] = if old[i] == new[j] {
                common[i + 1][j + 1] + 1
            } else {
                common[i + 1][j].max(common[i][j + 1])
            };
        }
    }
    let (mut same, mut i, mut j) = (vec![None; new.len()], 0, 0);
    while i < old.len() && j < new.len() {
        if old[i] == new[j] {
            same[j] = Some(i);
            (i, j) = (i + 1, j + 1);
        } else if common[i + 1][j] >= common[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    same
}
