//! Takes a topic out of a page of Markdown, and leaves the rest of the page whole.

/// A sentence that starts with one of these makes no sense without the one before it.
const WORDS_THAT_LOOK_BACK: [&str; 6] = ["It ", "Its ", "They ", "Their ", "That ", "Those "];

/// Says whether some words are about a topic that must go.
pub type Unwanted<'a> = &'a dyn Fn(&str) -> bool;

/// Drops each sentence, row, item and block of code that is `unwanted`. A whole section goes if its
/// heading or its first sentence is unwanted, or if nothing is left in it.
pub fn without_topics(page: &str, unwanted: Unwanted) -> String {
    let blocks = blocks(page);
    let mut kept: Vec<String> = Vec::new();
    let mut dropped_level = None;

    for (index, block) in blocks.iter().enumerate() {
        if let Some(level) = heading_level(block) {
            if dropped_level.is_some_and(|dropped| level > dropped) {
                continue;
            }
            drop_empty_sections(&mut kept, level);
            let prose = blocks.get(index + 1).filter(|next| is_prose(next));
            let opening = prose.map_or("", |prose| sentences(prose)[0]);
            let is_dropped = level > 1 && (unwanted(block) || unwanted(opening));
            dropped_level = is_dropped.then_some(level);
        }
        if dropped_level.is_none() {
            kept.extend(what_stays_of(block, unwanted));
        }
    }
    drop_empty_sections(&mut kept, 2);
    kept.join("\n\n") + "\n"
}

/// Splits a page at its blank lines, but for those inside a block of code.
fn blocks(page: &str) -> Vec<String> {
    let mut blocks: Vec<String> = Vec::new();
    for piece in page.trim().split("\n\n") {
        match blocks.last_mut() {
            Some(open) if open.matches("```").count() % 2 == 1 => *open += &format!("\n\n{piece}"),
            _ => blocks.push(piece.into()),
        }
    }
    blocks
}

fn heading_level(block: &str) -> Option<usize> {
    let level = block.len() - block.trim_start_matches('#').len();
    if level > 0 { Some(level) } else { None }
}

fn is_prose(block: &str) -> bool {
    !block.starts_with(['#', '|', '-', '!']) && !block.starts_with("```")
}

/// Called before a heading of this `level`, to drop any like it that have nothing under them.
fn drop_empty_sections(kept: &mut Vec<String>, level: usize) {
    while kept.last().and_then(|block| heading_level(block)).is_some_and(|last| last >= level) {
        kept.pop();
    }
}

fn what_stays_of(block: &str, unwanted: Unwanted) -> Option<String> {
    let rest = if !unwanted(block) {
        block.into()
    } else if block.starts_with('|') {
        what_stays_of_table(block, unwanted)
    } else if let Some(list) = block.strip_prefix("- ") {
        let items = list.split("\n- ").filter(|item| !unwanted(item));
        items.map(|item| format!("- {item}\n")).collect()
    } else if is_prose(block) {
        what_stays_of_prose(block, unwanted)
    } else {
        String::new()
    };
    if rest.trim().is_empty() { None } else { Some(rest.trim_end().into()) }
}

/// A row goes if any cell is left with nothing. So do the rows under it that have no first cell.
fn what_stays_of_table(table: &str, unwanted: Unwanted) -> String {
    let lines: Vec<&str> = table.lines().collect();
    let (head, rows) = lines.split_at(lines.len().min(2));
    let mut kept = Vec::new();
    let mut has_dropped_row_above = false;

    for row in rows {
        let cells: Vec<&str> = row.split(" | ").collect();
        let rests: Vec<String> =
            cells.iter().map(|cell| what_stays_of_prose(cell, unwanted)).collect();
        let loses_a_cell =
            cells.iter().zip(&rests).any(|(cell, rest)| !cell.is_empty() && rest.is_empty());
        has_dropped_row_above = loses_a_cell || (has_dropped_row_above && row.starts_with("| |"));
        if !has_dropped_row_above {
            kept.push(format!("{} |", rests.join(" | ").trim_end_matches('|').trim_end()));
        }
    }
    if kept.is_empty() || unwanted(&head.concat()) {
        return String::new();
    }
    format!("{}\n{}", head.join("\n"), kept.join("\n"))
}

/// The first sentence says what the rest are about, so they all go if it does.
fn what_stays_of_prose(prose: &str, unwanted: Unwanted) -> String {
    let mut kept = String::new();
    let mut follows_a_gap = false;
    for sentence in sentences(prose) {
        let looks_back = WORDS_THAT_LOOK_BACK.iter().any(|word| sentence.starts_with(word));
        let is_orphan = follows_a_gap && looks_back;
        let rest = if is_orphan { None } else { what_stays_of_sentence(sentence, unwanted) };
        follows_a_gap = rest.is_none();
        match rest {
            Some(rest) => kept += &rest,
            None if kept.is_empty() => break,
            None => {}
        }
    }
    kept.trim_end().into()
}

/// A sentence may do without its example, or without what follows its semicolon.
fn what_stays_of_sentence(sentence: &str, unwanted: Unwanted) -> Option<String> {
    if !unwanted(sentence) {
        return Some(sentence.into());
    }
    let ending = &sentence[sentence.trim_end_matches(['.', ' ', '\n']).len()..];
    let starts = [", such as", ", as in", ", then", "; "].map(|joint| sentence.split(joint).next());
    let start = starts.into_iter().flatten().find(|start| !unwanted(start))?;
    Some(format!("{start}{ending}"))
}

/// Splits prose after each full stop that has a space after it. There is always one piece at least.
fn sentences(prose: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (index, _) in prose.match_indices('.') {
        if prose[index + 1..].starts_with([' ', '\n']) {
            sentences.push(&prose[start..index + 2]);
            start = index + 2;
        }
    }
    sentences.push(&prose[start..]);
    sentences
}

/// Returns the address of each link and picture. In Markdown, a link is written `[words](address)`.
pub fn addresses(page: &str) -> impl Iterator<Item = &str> {
    page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0))
}

/// Turns each link whose address `is_dead` into plain words.
pub fn without_links(page: &str, is_dead: impl Fn(&str) -> bool) -> String {
    let mut pieces = page.split('[');
    let mut mended = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((words, rest)) = piece.split_once("](")
            && let Some((address, text_after)) = rest.split_once(')')
            && is_dead(address)
        {
            mended.push_str(words);
            mended.push_str(text_after);
        } else {
            mended.push('[');
            mended.push_str(piece);
        }
    }
    mended
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without_cats(page: &str) -> String {
        without_topics(page, &|words| words.contains("cat"))
    }

    #[test]
    fn a_sentence_a_row_an_item_and_a_block_of_code_go_by_themselves() {
        let cases = [
            ("Dogs bark. A cat mews. It purrs.\nCows low.", "Dogs bark. Cows low.\n"),
            ("Pets eat, such as a cat. Dogs bark; a cat mews.", "Pets eat. Dogs bark.\n"),
            ("Dogs bark.\n\nA cat mews. It purrs too.", "Dogs bark.\n"),
            ("- A cat\n  mews.\n- Dogs bark.", "- Dogs bark.\n"),
            ("Run:\n\n```sh\nls\n\ncat a\n```", "Run:\n"),
            (
                "| A | B |\n|---|---|\n| cat | x |\n| | y |\n| dog | Barks. No cat |\n| | z |",
                "| A | B |\n|---|---|\n| dog | Barks. |\n| | z |\n",
            ),
        ];
        for (page, expected) in cases {
            assert_eq!(without_cats(page), expected);
        }
    }

    #[test]
    fn a_section_goes_with_its_heading_its_opening_or_the_last_thing_in_it() {
        let page = "# Pets\n\n## A cat\n\nIt mews.\n\n### Food\n\nFish.\n\n## Claws\n\nA cat has them.\n\n\
                    They are sharp.\n\n## Fur\n\n| A |\n|---|\n| cat |\n\n## Dogs\n\nThey bark.";
        assert_eq!(without_cats(page), "# Pets\n\n## Dogs\n\nThey bark.\n");
    }
}
