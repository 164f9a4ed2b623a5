"""Results as Markdown tables and SVG charts, and their places in the performance page."""

import math
import re
import sys
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

COLOURS = ["#1f6f50", "#e0a030"]
WIDTH, LEFT, RIGHT, TOP, BOTTOM = 760, 270, 50, 64, 34
BAR, GAP, TICK = 13, 10, 0.25


def draw_text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}"{" " if style else ""}{style}>{escape(text)}</text>'


def draw_box(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height}" fill="{fill}"/>'


@dataclass
class Chart:
    """Ratios of time to a peer's: a group of bars for each label, one for each series."""

    title: str
    series: list[str]
    bars: dict[str, list[float]] = field(default_factory=dict)

    def to_svg(self) -> str:
        group = BAR * len(self.series) + GAP
        plot = group * len(self.bars)
        height = TOP + plot + BOTTOM
        ticks = math.ceil(max(1.0, *(max(ratios) for ratios in self.bars.values())) / TICK)
        scale = (WIDTH - LEFT - RIGHT) / (ticks * TICK)

        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
            ' font-family="sans-serif" font-size="12" fill="#222" role="img">',
            f"<title>{escape(self.title)}</title>",
            draw_box(0, 0, WIDTH, height, "white"),
            draw_text(16, 24, f"{self.title} (shorter is better)", 'font-size="15"'),
        ]
        for index, (name, colour) in enumerate(zip(self.series, COLOURS)):
            key = LEFT + 160 * index
            parts += [draw_box(key, 39, BAR, BAR, colour), draw_text(key + BAR + 6, 50, name)]
        for ratio in (tick * TICK for tick in range(ticks + 1)):
            x = LEFT + ratio * scale
            parts.append(draw_box(x, TOP, 1, plot, "#222" if ratio == 1 else "#ddd"))
            parts.append(draw_text(x, TOP + plot + 16, f"{ratio:g}", 'text-anchor="middle"'))
        for index, (label, ratios) in enumerate(self.bars.items()):
            y = TOP + index * group + GAP / 2
            parts.append(draw_text(LEFT - 8, y + (group - GAP) / 2 + 4, label, 'text-anchor="end"'))
            for ratio, colour in zip(ratios, COLOURS):
                end = LEFT + ratio * scale
                parts.append(draw_box(LEFT, y, end - LEFT, BAR - 1, colour))
                parts.append(draw_box(end, y, 32, BAR - 1, "white"))
                parts.append(draw_text(end + 4, y + BAR - 3, f"{ratio:.2f}", 'font-size="11"'))
                y += BAR
        return "\n".join([*parts, "</svg>\n"])


@dataclass
class Table:
    headings: list[str]
    rows: list[list[str]] = field(default_factory=list)
    chart: Chart | None = None

    def add(self, *cells: str) -> None:
        self.rows.append(list(cells))

    def to_markdown(self) -> str:
        rows = [self.headings, ["---"] * len(self.headings), *self.rows]
        return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def update_page(page: Path, name: str, table: Table) -> None:
    """Replace what stands between the page's marks for one benchmark, and write its chart."""
    content = table.to_markdown()
    picture = page.with_name(f"{page.stem}-{name}.svg")
    if table.chart:
        content = f"![{table.chart.title}]({picture.name})\n\n{content}"
    start, end = f"<!-- bench: {name} -->", "<!-- end -->"
    pattern = re.compile(f"{start}.*?{end}", re.DOTALL)
    text, count = pattern.subn(lambda _: f"{start}\n\n{content}\n{end}", page.read_text())
    if count != 1:
        sys.exit(f"{page} needs one '{start}', and '{end}' after it")
    if table.chart:
        picture.write_text(table.chart.to_svg())
    page.write_text(text)
