// The Sisu rollformulär. Its words and figures come from sheets/sisu/paper.py.

#import "../paper.typ": *

#let accent = rgb("#1f5a68")
#let title = title.with(accent: accent)
#let halves = (1fr, 1fr)

#let field(paper, key, ..look) = {
  title(paper.words.at(key))
  ruled(paper.at(key), ..look)
}

#let head(paper, live) = {
  let tall(key, size) = {
    let words = paper.at(key)
    let size = if words.clusters().len() > 24 { 10pt } else { size }
    let body = pad(y: 0.5mm, written(words, size: size, weight: "semibold"))
    title(paper.words.at(key))
    grid(columns: (0pt, 1fr), align: bottom, stroke: (bottom: hairline), block(height: 9mm), body)
  }
  let top = with-portrait(paper, {
    masthead("Sisu", accent)
    row(
      (1fr, 34mm, 20mm),
      tall("name", 19pt),
      tall("people", 13pt),
      plaque("Storlek", paper.size, size: 17pt, height: 13mm),
    )
  })
  if live == none { top } else { grid(columns: (1fr, 22mm), column-gutter: gutter, top, qr-code(live)) }
}

#let condition(each) = layout(room => {
  let step = calc.min(8.6mm, (room.width - 9mm) / each.columns)
  block(sticky: true, pad(bottom: 1mm, written(each.name, size: 12pt, weight: "semibold")))
  grid(
    columns: (9mm,) + (step,) * each.columns,
    rows: step,
    align: horizon,
    ..each.rows.enumerate().map(((down, die)) => (
      text(10pt, weight: "bold", die),
      ..range(each.columns).map(across => tick-box(
        down * each.columns + across < each.filled,
        size: step * 0.87,
      )),
    )).flatten(),
  )
})

#let conditions(paper) = {
  let help = if paper.blank { paper.words.blank_help } else { paper.words.grid_help }
  block(above: gap, sticky: true, title("Tillstånd", aside: help))
  let across = if paper.grids.any(each => each.columns > 12) { 1 } else { 2 }
  for some in paper.grids.chunks(across) { row((1fr,) * across, ..some.map(condition)) }
}

// The first cell of a row is what somebody wrote, and the others are figures or single words.
#let listed(name, columns, heads, rows, least) = ledger(
  (1fr, ..columns),
  (title(name), ..heads),
  rows.map(cells => (written(cells.first()), ..cells.slice(1).map(each => written(each, size: 9.5pt)))),
  spare: calc.max(1, least - rows.len()),
  height: 5.4mm,
)

#let lists(paper) = {
  let words = paper.words
  let skills = listed(words.skills, (12mm,), ("FV",), paper.skills, 9)
  let weapons = listed(words.weapons, (22mm, 11mm), (words.kind, words.level), paper.weapons, 4)
  let cover = listed(words.cover, (33mm,), (words.covers,), paper.cover, 4)
  let count = calc.max(paper.skills.len(), paper.weapons.len() + paper.cover.len())
  if count > 14 { row(halves, skills, weapons, cover, stacked: true) } else {
    row(halves, skills, { weapons; v(1.1mm); cover })
  }
  let wounds = listed(words.wounds, (32mm,), ("Ansträngningsgräns",), paper.wounds, 3)
  let boxes = (plaque("Ansträngningsgräns", paper.limit), plaque("Tidsmarker", ""))
  // A long list may run over the page, so it cannot stand beside the boxes.
  if paper.wounds.len() > 5 {
    row((1fr, 34mm, 24mm), none, ..boxes)
    row((1fr,), wounds, stacked: true)
  } else {
    row((1fr, 34mm, 24mm), wounds, ..boxes.map(pad.with(top: 4mm)))
  }
}

#let rules(paper) = reference({
  title(paper.words.aim, aside: paper.words.aim_help)
  block(above: 0.9mm, radius: 1.2mm, stroke: edge, grid(
    columns: (0.35fr, 1fr, 1.6fr, 1.3fr, 0.8fr),
    align: center + top,
    inset: 1.3mm,
    stroke: (x, y) => if x > 0 { (left: hairline) },
    ..paper.levels.enumerate().map(((below, places)) => stack(
      spacing: 0.8mm,
      text(10pt, weight: "bold", str(below + 1)),
      text(8pt, top-edge: 7pt, bottom-edge: -2pt, places),
    )),
  ))
  block(above: 1.2mm, hint(paper.words.roll_help))
})

#let rollformular(paper, live) = sheet(name: paper.name, credit: paper.words.credit, {
  rules(paper)
  head(paper, live)
  conditions(paper)
  house-tracks(paper)
  lists(paper)
  row(
    halves,
    field(paper, "description", lines: 4),
    field(paper, "equipment", lines: 4),
    stacked: is-long(paper.description) or is-long(paper.equipment),
  )
  if paper.notes == "" { pencil-room(heading: title(paper.words.notes)) } else {
    row((1fr,), field(paper, "notes"), stacked: true)
    pencil-room()
  }
})
