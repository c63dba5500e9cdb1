"""Learns the replacements that the training sentences make, for the meaning check, and how often each is chosen."""

import sys
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

sys.path.append(str(Path(__file__).with_name("simplifier")))

from written import written_pairs

from plainer.analysis.meaning import Comparison
from plainer.text.edits import matches
from plainer.text.english.cues import find_cues, is_content
from plainer.text.english.paraphrases import LEARNED, MAX_LEARNED_WORDS, USAGE, key_of, known_replacements
from plainer.text.english.parser import parse_all
from plainer.text.english.words import stems


def replacements(source, rewrite):
    """Short runs that changed between unchanged words, and whose words did not simply move."""
    same = matches([word.lemma for word in source.words], [word.lemma for word in rewrite.words])
    old_stems, new_stems = ({s for word in side.words for s in stems(word.text)} for side in (source, rewrite))
    in_cue = {word.index for cue in find_cues(source) for word in cue.words}
    for (i, j), (k, m) in pairwise([(-1, -1), *same, (len(source.words), len(rewrite.words))]):
        old, new = source.words[i + 1 : k], rewrite.words[j + 1 : m]
        if not all(w.text.isalpha() and w.pos != "PROPN" for w in (*old, *new)) or in_cue & {w.index for w in old}:
            continue
        lost, added = [w for w in old if is_content(w)], [w for w in new if is_content(w)]
        moved = any(stems(w.text) & new_stems for w in lost) or any(stems(w.text) & old_stems for w in added)
        if lost and new and not moved:
            run = source.words[lost[0].index : lost[-1].index + 1]
            if len(run) <= MAX_LEARNED_WORDS and len(new) <= MAX_LEARNED_WORDS:
                is_plain_swap = bool(added) and len(lost) <= len(added) <= 2 and lost[-1].pos in {w.pos for w in added}
                yield key_of(run), key_of(added or new), is_plain_swap


pairs = list(dict.fromkeys((pair.source, pair.rewrite) for pair in written_pairs("close", "guided")))
witnesses, plain_swaps = defaultdict(set), set()
for source, rewrite in zip(parse_all(s for s, _ in pairs), parse_all(r for _, r in pairs), strict=True):
    for phrase, replacement, is_plain_swap in replacements(source, rewrite):
        witnesses[phrase, replacement].add(source.text)
        if is_plain_swap:
            plain_swaps.add((phrase, replacement))

# One sentence is enough to vouch for a like-for-like swap. Anything looser needs two.
table = defaultdict(list)
for (phrase, replacement), sources in sorted(witnesses.items()):
    if len(sources) > 1 or (phrase, replacement) in plain_swaps:
        table[phrase].append(replacement)
header = "# Learned by recipes/paraphrases.py from the model-written training sentences: lemmas|replacements\n"
LEARNED.write_text(header + "".join(f"{phrase}|{','.join(options)}\n" for phrase, options in table.items()), "utf-8")
print(f"{sum(map(len, table.values()))} replacements for {len(table)} phrases")

# One A2 rewrite of each source: the guided one, where there is one.
at_a2 = {pair.source: pair.rewrite for pair in written_pairs("close", "guided") if pair.level == "A2"}
seen, taken = Counter(), defaultdict(Counter)
for source, rewrite in zip(parse_all(at_a2), parse_all(at_a2.values()), strict=True):
    seen.update(key_of(run) for run in {run for run, _ in known_replacements(source)})
    for run, replacement in Comparison(source, rewrite).replaced:
        taken[key_of(run)][replacement] += 1
rows = (f"{key}|{seen[key]}|{','.join(f'{r}:{n}' for r, n in taken[key].most_common())}\n" for key in sorted(seen))
USAGE.write_text(header.replace("replacements", "times met|replacement:times chosen") + "".join(rows), "utf-8")
