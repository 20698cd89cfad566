"""From the files that people really hand in to the texts that the judge takes."""
