// What the rollformulär of every game is made of. Printed text is ink; what people wrote is pen.
//
// A game's template defines `rollformular(paper, live)`. `paper` is what its SheetSystem.paper
// gave, and `live` is none or the address of the live sheet with its QR code. Users' text is only
// ever a string, and goes through `written` or `ruled`, so that it cannot leave its box.

#let ink = rgb("#1e1812")
#let faint = rgb("#5a5044")
#let pen = rgb("#14295a")
#let hairline = 0.35pt + luma(150)
#let edge = 0.7pt + ink
// From one ruled line to the next: enough for a pencil.
#let pitch = 5mm
#let gutter = 6mm
#let gap = 2.9mm

// Text

#let caption(body, size: 7.5pt) = text(size, fill: faint, tracking: 0.3pt, smallcaps(body))
#let hint(body) = {
  set text(7.5pt, fill: faint, style: "italic", top-edge: 6.5pt, bottom-edge: -2pt)
  block(body)
}

// Made once: a regex costs more to make than to use.
#let _newline = regex("\r\n|[\n\r\u{85}\u{2028}\u{2029}]")
#let _blanks = regex("[[\p{Cc} ]&&[^\n]]+")
#let _empty-lines = regex(" ?\n( ?\n)+ ?")
#let _punctuation = regex("( [^\w\s]+){4,}")
#let _word = regex("[^ \n]+")

#let _tidy(words, paragraphs) = {
  let plain = words.replace(_newline, if paragraphs { "\n" } else { " " }).replace(_blanks, " ")
  plain.replace(_empty-lines, "\n\n").trim()
}

// Typst lets a word that is wider than its line stick out, and never breaks within a run of
// punctuation such as "! ! !". Both get places to break at; all other words are left as they are.
#let _wrapped(words, width) = {
  let surely-fits = width / text.size / 1.1
  words
    .replace(_punctuation, run => run.text.replace(" ", "\u{200b} "))
    .replace(_word, word => {
      let fits = word.text.len() < surely-fits or measure(word.text).width <= width
      if fits { word.text } else { word.text.clusters().join("\u{200b}") }
    })
}

// A name or a line that somebody wrote.
#let written(words, ..style) = if words != "" {
  set text(10pt, fill: pen, top-edge: 0.82em, bottom-edge: -0.24em)
  set text(..style)
  layout(room => _wrapped(_tidy(words, false), room.width))
}

// A figure that was worked out.
#let total(value, size: 11pt) = text(size, fill: pen, weight: "semibold", value)

// Ruled lines

#let _rules(count) = for row in range(count) {
  place(top + left, dy: (row + 1) * pitch, line(length: 100%, stroke: hairline))
}

#let is-long(words) = words.len() > 480 or words.matches(_newline).len() > 6

// Writing on at least `lines` ruled lines. A long text has no rules, and may run over pages.
#let ruled(words, lines: 1, size: 9.5pt, ..style) = layout(room => {
  let long = is-long(words)
  let step = if long { size * 1.25 } else { pitch }
  set text(size, fill: pen, top-edge: step - size * 0.3, bottom-edge: -size * 0.3, ..style)
  context {
    let body = _wrapped(_tidy(words, true), room.width)
    if long {
      block(width: 100%, inset: (y: 0.8mm), body)
      line(length: 100%, stroke: hairline)
    } else {
      let needed = calc.round(measure(block(width: room.width, body)).height / pitch)
      let count = calc.max(lines, int(needed))
      block(width: 100%, height: count * pitch, breakable: false, _rules(count) + body)
    }
  }
})

// Headings

// `step` is the heading's number in the game's own list of steps, and `aside` a word of help.
#let title(words, accent: ink, step: none, aside: none) = block(sticky: true, height: 3.8mm, {
  set align(horizon)
  let parts = (text(9.5pt, fill: accent, weight: "bold", tracking: 0.4pt, smallcaps(words)),)
  if step != none {
    let number = text(6.5pt, fill: white, weight: "bold", str(step))
    parts.insert(0, circle(radius: 1.75mm, fill: accent, inset: -1mm, align(center, number)))
  }
  if aside != none { parts.push(pad(left: 1mm, hint(aside))) }
  stack(dir: ltr, spacing: 1.3mm, ..parts)
})

// Parts side by side, which stay on one page. Parts that might not fit on one must be `stacked`.
#let row(columns, ..parts, stacked: false) = if stacked {
  for part in parts.pos() { block(above: gap, width: 100%, part) }
} else {
  block(above: gap, breakable: false, grid(columns: columns, column-gutter: gutter, ..parts))
}

// Ruled lines on what is left of the page, under a heading if there is room for both.
#let pencil-room(heading: none) = block(height: 1fr, width: 100%, layout(room => {
  let taken = if heading == none { 0mm } else { gap + measure(heading).height }
  let count = calc.floor((room.height - taken) / pitch)
  if count > 0 {
    if heading != none { pad(top: gap, heading) }
    block(width: 100%, height: count * pitch, _rules(count))
  }
}))

// Tables and figures

// Ruled rows under a head that is repeated on every page, and then `spare` empty rows.
// A first column without width gives each row its least height.
#let ledger(columns, head, rows, spare: 0, height: pitch) = {
  grid(
    columns: (0pt, ..columns),
    align: (x, y) => if x > 1 { center } else { left } + if y == 0 { bottom } else { horizon },
    inset: (x, y) => if x == 0 or y == 0 { 0pt } else { (y: 0.4mm) },
    stroke: (x, y) => if y > 0 {
      (bottom: hairline, top: if y == 1 { hairline }, left: if x > 1 { hairline })
    },
    grid.header(
      none,
      pad(bottom: 0.5mm, head.first()),
      ..head.slice(1).map(words => pad(bottom: 1.1mm, caption(words))),
    ),
    ..(rows + ((none,) * columns.len(),) * spare)
      .map(cells => (block(height: height), ..cells).map(grid.cell.with(breakable: false)))
      .flatten(),
  )
}

// One figure, large, in a frame with its name.
#let plaque(name, value, size: 22pt, height: 16mm) = {
  let inner = rect(width: 100%, height: 100%, radius: 0.9mm, stroke: hairline, inset: 1.3mm, {
    place(top + center, caption(text(fill: ink, name), size: 8pt))
    place(horizon + center, dy: 1.4mm, total(value, size: size))
  })
  rect(width: 100%, height: height, radius: 1.5mm, stroke: edge, inset: 0.6mm, inner)
}

// Boxes

#let _cross(size) = {
  let stroke = (paint: pen, thickness: size * 0.075, cap: "round")
  let at(x, y) = (size * x, size * y)
  let swipe(from, by, to) = place(curve(stroke: stroke, curve.move(from), curve.quad(by, to)))
  swipe(at(0.2, 0.17), at(0.45, 0.55), at(0.84, 0.83))
  swipe(at(0.82, 0.15), at(0.42, 0.46), at(0.18, 0.86))
}

// A box for a cross. `mark` is printed faintly in it, and a `spare` one is dashed.
#let tick-box(ticked, size: 5.6mm, mark: none, fill: none, spare: false) = {
  let stroke = if spare { (paint: faint, thickness: 0.5pt, dash: "dashed") } else { edge }
  block(width: size, height: size, radius: size * 0.12, stroke: stroke, fill: fill, {
    if ticked { _cross(size) } else if mark != none {
      place(center + horizon, text(calc.min(7.5pt, size * 0.5), fill: luma(80), mark))
    }
  })
}

// Boxes in fives, wrapping to the width. Each is the named arguments of a `tick-box` with `ticked`.
// A zone, (first, last, name, short), is a bracket under those boxes, counted from 0.
#let track(boxes, zones: (), size: 5.6mm) = layout(room => {
  let (step, pause) = (size * 1.14, size * 0.3)
  let across = 5 * calc.max(1, calc.floor((room.width + pause + step - size) / (5 * step + pause)))
  let x(place) = place * step + calc.quo(place, 5) * pause
  for (index, chunk) in boxes.chunks(across).enumerate() {
    let start = index * across
    let here = zones.filter(zone => zone.first < start + chunk.len() and zone.last >= start)
    let height = size + if here == () { 0mm } else { 4.3mm }
    block(width: 100%, height: height, above: 1.1mm, breakable: false, {
      for (at, (ticked, ..look)) in chunk.enumerate() {
        place(dx: x(at), tick-box(ticked, size: size, ..look))
      }
      for zone in here {
        let from = x(calc.max(zone.first - start, 0))
        let width = x(calc.min(zone.last - start, chunk.len() - 1)) + size - from
        let name = text(8pt, weight: "semibold", zone.name)
        if measure(name).width > width + 1mm { name = text(8pt, weight: "semibold", zone.short) }
        let bracket = rect(width: width, height: 0.8mm, stroke: (top: none, rest: 0.5pt + ink))
        place(dx: from, dy: size + 0.6mm, bracket)
        place(dx: from - 2mm, dy: size + 2.2mm, block(width: width + 4mm, align(center, name)))
      }
    })
  }
})

// The table's own tracks and fields, from sheets/house/paper.py. Short ones stand side by side.
#let house-tracks(paper) = {
  let one(each) = {
    block(sticky: true, inset: (bottom: 0.4mm), {
      written(each.name, size: 9.5pt, fill: ink, weight: "bold", features: ("smcp",))
      written(each.thresholds, size: 7.5pt, fill: faint, style: "italic")
    })
    if each.boxes == () { ruled(each.written) } else { track(each.boxes, zones: each.zones, size: 5mm) }
  }
  let all = paper.at("house_tracks", default: ())
  let is-wide(each) = each.boxes.len() > 15 or each.written.len() > 100
  let short = all.filter(each => not is-wide(each))
  for pair in short.chunks(2) { row((1fr, 1fr), ..pair.map(one)) }
  row((1fr,), ..all.filter(is-wide).map(one), stacked: true)
}

// The page

#let qr-code(live, size: 19mm) = link(live.address, {
  set align(center)
  block(image(bytes(live.svg), format: "svg", width: size, alt: live.address))
  block(above: 1.4mm, text(6.5pt, fill: faint, style: "italic", live.caption))
})

// The top of a sheet, with the portrait to its left if there is one.
#let with-portrait(paper, body, width: 22mm) = if "portrait" not in paper { body } else {
  let picture = image(bytes(paper.portrait), format: "svg", width: width)
  let framed = block(radius: 1.5mm, stroke: edge, clip: true, picture)
  grid(columns: (width, 1fr), column-gutter: 4mm, framed, body)
}

#let masthead(game, accent) = {
  text(15pt, fill: accent, weight: "bold", tracking: 2.2pt, upper(game))
  h(1fr)
  text(11pt, fill: faint, style: "italic", "Rollformulär")
  block(above: 1.8mm, line(length: 100%, stroke: 1.3pt + accent))
  block(above: 0.7mm, line(length: 100%, stroke: 0.4pt + accent))
}

// The rules at a glance. They stay at the foot of a sheet's first page, however long it runs.
#let reference(body) = place(bottom, float: true, clearance: gap, block(width: 100%, body))

// One character's pages. They are counted from 1, and those after the first say whose they are.
#let sheet(name: "", credit: "", body) = {
  let name = _tidy(name, false)
  let header = context {
    let number = counter(page).get().first()
    if number > 1 { grid(columns: (1fr, 10mm), written(name, size: 8pt), align(right, [#number])) }
  }
  set text(9pt, font: "Libertinus Serif", fill: ink, hyphenate: false)
  set par(leading: 0pt, spacing: 0pt)
  set block(spacing: 0pt)
  page(
    paper: "a4",
    margin: (x: 14mm, top: 13mm, bottom: 13mm),
    header: header,
    header-ascent: 2.5mm,
    footer: text(7pt, fill: faint, credit + h(1fr) + smallcaps("Spelbordet")),
    footer-descent: 3mm,
    {
      // For the reader's list of bookmarks.
      if name != "" {
        show heading: none
        heading(name)
      }
      body
      counter(page).update(0)
    },
  )
}
