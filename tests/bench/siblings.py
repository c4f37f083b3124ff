"""A table of jobs that do much the same, each beside the quickest of them."""

from collections.abc import Iterator

import valid
from page import row, table
from timing import Job, duration, race, three_figures


def compare(heading: str, jobs: dict[str, Job], shows_bytes: bool = False) -> Iterator[str]:
    """Times some jobs, by their names. The time for a byte is that of the bytes written."""
    timings = race(*jobs.values())
    quickest = min(timing.each for timing in timings)
    headings = [heading, "Results", "One result", "Times the quickest", "Memory"]
    yield table(*headings, "One byte") if shows_bytes else table(*headings)
    for name, timing in zip(jobs, timings, strict=True):
        ratio = three_figures(timing.each / quickest)
        cells = [name, f"{timing.results:,}", timing, ratio, timing.memory]
        if shows_bytes:
            # A report has the same size however many results it is of.
            is_report = jobs[name].check is valid.names_count
            cells.append("" if is_report else duration(timing.each / timing.bytes_each))
        yield row(*cells)
