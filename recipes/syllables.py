"""Lists the common words whose syllables the spelling rules miscount: `syllables.py CMUDICT_FILE`."""

import sys
from collections import defaultdict
from pathlib import Path

from wordfreq import top_n_list

from plainer.text.english.syllables import EXCEPTIONS, by_spelling

HEADER = "# Learned by recipes/syllables.py from the CMU Pronouncing Dictionary; see NOTICE.\n"

spoken = defaultdict(list)
for line in Path(sys.argv[1]).read_text("utf-8").splitlines():
    word, *sounds = line.partition("#")[0].split()
    spoken[word.partition("(")[0]].append(sum(sound[-1].isdigit() for sound in sounds))

known = [word for word in top_n_list("en", 60_000) if word in spoken and word.replace("'", "").isalpha()]
wrong = sorted(word for word in known if by_spelling(word) not in spoken[word] and spoken[word][0])
EXCEPTIONS.write_text(HEADER + "".join(f"{word} {spoken[word][0]}\n" for word in wrong), "utf-8")
print(f"the rules miscount {len(wrong)} of {len(known)} words")
