// The D6 Fantasy rollformulär. Its words and figures come from sheets/d6/paper.py.

#import "../paper.typ": *

#let accent = rgb("#5b3a8c")
#let title = title.with(accent: accent)
#let halves = (1fr, 1fr)

#let head(paper, live) = {
  let tall(key, size) = {
    let words = paper.at(key)
    let size = if words.clusters().len() > 26 { 10pt } else { size }
    let body = pad(y: 0.5mm, written(words, size: size, weight: "semibold"))
    title(paper.words.at(key))
    grid(columns: (0pt, 1fr), align: bottom, stroke: (bottom: hairline), block(height: 8mm), body)
  }
  let top = with-portrait(paper, {
    masthead("D6 Fantasy", accent)
    row((3fr, 2fr), tall("name", 19pt), tall("description", 13pt))
  })
  if live == none { top } else {
    grid(columns: (1fr, 22mm), column-gutter: gutter, top, qr-code(live, size: 20mm))
  }
}

#let attribute(each, spare) = {
  let line(name, code, height) = block(breakable: false, grid(
    columns: (0pt, 1fr, 12mm),
    align: (horizon, horizon, horizon + right),
    stroke: (bottom: hairline),
    block(height: height), name, code,
  ))
  block(sticky: true, line(text(10.5pt, weight: "bold", each.name), total(each.code, size: 12pt), 5.6mm))
  for (name, code) in each.skills + (("", ""),) * spare {
    line(pad(left: 2mm, written(name, size: 9.5pt)), total(code, size: 10pt), 4.8mm)
  }
  set text(7pt, fill: faint, top-edge: 6pt, bottom-edge: -2pt)
  if each.untrained != () { pad(left: 2mm, y: 0.8mm, each.untrained.map(box).join(", ")) }
}

#let abilities(paper) = {
  // Lines to pencil new skills on, as far as the page has room.
  let roomy = paper.spells == () and paper.traits == ()
  let spare(at) = if not paper.blank { int(roomy) } else if at == 0 { 6 } else { 2 }
  let columns = ((0,), (1, 6), (2, 3), (4, 5)).map(places => stack(
    spacing: 1mm,
    ..places.map(at => attribute(paper.attributes.at(at), spare(at))),
  ))
  block(above: gap, sticky: true, title(paper.words.attributes, aside: paper.words.attributes_help))
  grid(columns: (1fr,) * 4, column-gutter: 4.5mm, ..columns)
  let plaques = paper.figures.map(((name, value)) => plaque(name, value, size: 14pt, height: 12mm))
  block(above: gap, breakable: false, grid(columns: (1fr,) * 4, column-gutter: 4.5mm, ..plaques))
}

#let body-map(paper) = {
  let label(key) = {
    let part = paper.parts.at(key)
    let level = text(9pt, fill: pen, weight: "bold", part.level)
    stack(spacing: 1.1mm, caption(part.name), total(part.toughness, size: 9pt), level)
  }
  let side(..keys) = grid(rows: (18mm,) * 3, align: horizon, ..keys.pos().map(label))
  grid(
    columns: (1fr, 27mm, 1fr),
    column-gutter: 1.5mm,
    align: (right, center, left),
    side("head", "right_arm", "right_leg"),
    image(bytes(paper.figure), format: "svg", width: 100%),
    side("body", "left_arm", "left_leg"),
  )
}

#let ladders(paper) = {
  let rungs(names) = (none, ..names.map(name => {
    set par(leading: 0.6mm)
    grid.cell(align: center + bottom, text(7pt, fill: faint, name))
  }))
  let boxes((name, step)) = (name, ..range(5).map(at => tick-box(at < step, size: 5.2mm)))
  grid(
    columns: (1fr, ..(12.5mm,) * 5),
    row-gutter: 1.8mm,
    align: (x, y) => horizon + if x == 0 { left } else { center },
    ..rungs(paper.rungs.first()),
    ..boxes(paper.ladders.first()),
    ..rungs(paper.rungs.last()),
    ..paper.ladders.slice(1).map(boxes).flatten(),
  )
}

#let wounds(paper) = {
  row(
    halves,
    title(paper.words.wounds, aside: paper.words.wounds_help) + body-map(paper),
    ladders(paper) + block(above: 1.5mm, hint(paper.words.wound_rules)),
  )
  if paper.running != () { written(paper.running.join(" · "), size: 9pt, weight: "semibold") }
}

#let named(name, remarks) = written(name) + written(remarks, size: 7pt, fill: faint)

#let gear(paper) = {
  let words = paper.words
  let weapons = ledger(
    (1fr, 14mm, 14mm),
    (title(words.weapons), words.attack, words.damage),
    paper.weapons.map(((name, remarks, ..codes)) => (named(name, remarks), ..codes.map(total))),
    spare: calc.max(1, 4 - paper.weapons.len()),
    height: 5.8mm,
  )
  let armour = ledger(
    (1fr, 16mm),
    (title(words.armour), "Tålighet"),
    paper.armour.map(((name, code, covers)) => (named(name, covers), total(code))),
    spare: calc.max(0, 3 - paper.armour.len()),
    height: 5.8mm,
  )
  let defence = block(above: 1.6mm, grid(
    columns: (auto, 1fr),
    column-gutter: 2mm,
    align: bottom,
    title(words.defence), ruled(paper.defence),
  ))
  row(halves, weapons, armour + defence, stacked: paper.weapons.len() + paper.armour.len() > 10)
}

// An empty list is left out, except on a blank sheet.
#let powers(paper) = {
  let words = paper.words
  let listed(columns, head, rows) = if paper.blank or rows != () {
    let cells = rows.map(((name, remarks, ..figures)) => (named(name, remarks), ..figures.map(total)))
    ledger(columns, head, cells, spare: if paper.blank { 2 } else { 0 }, height: 5.8mm)
  }
  let lists = (
    listed((1fr, 12mm, 10mm, 12mm), (title(words.spells), words.roll, words.needed, words.damage), paper.spells),
    listed((1fr, 16mm), (title(words.traits), words.rank), paper.traits),
  ).filter(list => list != none)
  if lists != () {
    row((1fr,) * lists.len(), ..lists, stacked: paper.spells.len() + paper.traits.len() > 10)
  }
}

#let story(paper) = {
  let field(key, lines) = title(paper.words.at(key)) + ruled(paper.at(key), lines: lines)
  for (keys, lines) in ((("equipment", "background"), 2), (("money", "appearance"), 1)) {
    let long = keys.any(key => is-long(paper.at(key)))
    row(halves, ..keys.map(key => field(key, lines)), stacked: long)
  }
  if paper.notes == "" { pencil-room(heading: title(paper.words.notes)) } else {
    row((1fr,), field("notes", 1), stacked: true)
    pencil-room()
  }
}

#let strip(cells) = block(above: 0.7mm, radius: 1.2mm, stroke: edge, grid(
  columns: cells.map(((figure, words)) => (figure.len() + words.len() + 4) * 1fr),
  align: center + horizon,
  inset: (y: 1.2mm),
  stroke: (x, y) => if x > 0 { (left: hairline) },
  ..cells.map(((figure, words)) => text(9pt, weight: "bold", figure) + h(1.2mm) + text(7.5pt, words)),
))

#let tables(paper) = reference({
  title(paper.words.difficulty, aside: paper.words.difficulty_help)
  strip(paper.difficulties.map(((word, figure)) => (str(figure), word)))
  block(above: 1.6mm, title(paper.words.wound_table, aside: paper.words.wound_table_help))
  strip(paper.wound_table.map(((margin, ..names)) => (margin, names.dedup().join("/"))))
})

#let rollformular(paper, live) = sheet(name: paper.name, credit: paper.words.credit, {
  tables(paper)
  head(paper, live)
  abilities(paper)
  wounds(paper)
  house-tracks(paper)
  gear(paper)
  powers(paper)
  story(paper)
})
