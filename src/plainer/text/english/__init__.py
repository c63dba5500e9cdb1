"""English: sentences, words, syllables, the lexicon, difficulty and the parser."""
