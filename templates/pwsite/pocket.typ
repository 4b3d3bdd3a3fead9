// The pocket book, shaped for a phone. `paper` comes from pwsite/pocket/book.py, and users' text
// in it is only ever a string.

#import "../sheets/paper.typ": caption, faint, hairline, ink, pen, tick-box
#import "../cards/handout.typ": drawn

#let width = 84mm

// Typst lets a long word stick out of its line, and a run of punctuation such as "! ! !" too.
#let unbroken = regex("\S{22,}|( [^\w\s]){4,}")
#let wrapped(words) = words.replace(unbroken, run => run.text.clusters().join("\u{200b}"))

#let title(part, accent) = if part.title != "" {
  let aside = part.at("aside", default: "")
  block(sticky: true, above: 4.5mm, below: 2mm, {
    text(fill: accent, weight: "bold", tracking: 0.3pt, smallcaps(wrapped(part.title)))
    if aside != "" [ #h(1fr) #box(text(9pt, fill: faint, style: "italic", aside))]
  })
}

#let plaques(figures) = {
  let across = if figures.len() == 4 and figures.all(((name, _)) => name.len() < 10) { 4 }
    else if figures.len() in (2, 4) { 2 } else { 3 }
  block(above: 4mm, breakable: false, grid(
    columns: (1fr,) * across,
    gutter: 1.8mm,
    ..figures.map(((name, value)) => rect(width: 100%, radius: 1.5mm, stroke: 0.6pt + ink, inset: (x: 0.5mm, y: 2mm), {
      set align(center)
      stack(spacing: 2mm, caption(name, size: 9pt), text(17pt, fill: pen, weight: "semibold", if value == "" { "–" } else { value }))
    })),
  ))
}

#let rows(lines) = block(above: 1mm, below: 4mm, for (name, detail, figure) in lines {
  block(width: 100%, spacing: 0pt, inset: (y: 1.9mm), stroke: (bottom: hairline), breakable: detail.len() > 400, {
    grid(
      columns: (1fr, auto),
      column-gutter: 3mm,
      text(fill: pen, wrapped(name)),
      text(fill: pen, weight: "semibold", figure),
    )
    if detail.trim() != "" { block(above: 1.7mm, text(9pt, fill: faint, wrapped(detail.trim()))) }
  })
})

#let boxes(lines) = {
  let labelled = lines.any(((label, _)) => label != "")
  let most = calc.max(1, ..lines.map(((_, ticks)) => ticks.len()))
  let step = calc.min(7.5mm, (width - if labelled { 10mm } else { 0mm }) / most)
  block(breakable: false, spacing: 2mm, for (label, ticks) in lines {
    block(spacing: 1mm, grid(
      columns: (if labelled { 10mm } else { 0mm },) + (step,) * most,
      align: horizon,
      strong(label),
      ..ticks.map(ticked => tick-box(ticked, size: step * 0.85)),
    ))
  })
}

#let figures(lines) = {
  let columns = lines.first().len()
  set text(if columns > 5 { 7.5pt } else if columns > 3 { 8.5pt } else { 10pt }, hyphenate: true)
  block(breakable: lines.len() > 14, table(
    columns: columns,
    stroke: (bottom: hairline, rest: none),
    inset: (x: 1mm, y: 1.5mm),
    table.header(..lines.first().map(strong)),
    ..lines.slice(1).flatten(),
  ))
}

#let part(given, accent) = {
  let kind = given.kind
  if kind == "plaques" { plaques(given.rows) }
  else if kind == "rows" { title(given, accent); rows(given.rows) }
  else if kind == "boxes" { title(given, accent); boxes(given.rows) }
  else if kind == "table" { figures(given.rows) }
  else if kind == "written" { title(given, accent); block(text(fill: pen, wrapped(given.text))) }
  else if kind == "printed" { block(if given.title != "" { strong(given.title + ": ") } + given.text) }
  else if kind == "picture" {
    align(center, image(bytes(given.svg), format: "svg", width: calc.min(width, 110mm / given.ratio)))
  } else {
    // A heading inside a card is no part of the book's outline.
    set heading(outlined: false, bookmarked: false)
    show heading: it => block(sticky: true, strong(it.body))
    given.nodes.map(drawn).join()
  }
}

#let section(given, level, accent) = {
  if level == 1 { pagebreak(weak: true) }
  heading(level: level, wrapped(given.title))
  given.parts.map(inner => part(inner, accent)).join()
  given.sections.map(inner => section(inner, level + 1, accent)).join()
}

#let cover(paper, accent) = {
  set align(center)
  v(3mm)
  text(12pt, fill: accent, weight: "bold", tracking: 2pt, upper(paper.game))
  if "portrait" in paper {
    block(radius: 2mm, clip: true, image(bytes(paper.portrait), format: "svg", width: 28mm))
  }
  block(above: 6mm, text(if paper.name.len() > 40 { 14pt } else { 22pt }, fill: pen, weight: "semibold", wrapped(paper.name)))
  block(text(style: "italic", wrapped(paper.byline)))
  block(text(9.5pt, fill: faint, (wrapped(paper.campaign), paper.dated).filter(line => line != "").join("\n")))
  line(length: 100%, stroke: 0.7pt + accent)
  set align(left)
  show outline.entry: set block(above: 4.5mm)
  text(12pt, outline(title: none, depth: 1))
}

// The name by which sheets/printing.py calls every template.
#let rollformular(paper, live) = {
  let accent = rgb(paper.accent)
  let footer = context if here().page() > 1 {
    set text(8.5pt, fill: faint)
    link((page: 1, x: 0pt, y: 0pt), paper.contents) + h(1fr) + counter(page).display()
  }
  set page(width: width + 12mm, height: 180mm, margin: (x: 6mm, top: 7mm, bottom: 12mm), footer: footer)
  set text(11.5pt, font: "Libertinus Serif", fill: ink)
  set par(leading: 0.55em, spacing: 0.95em)
  show heading.where(level: 1): set text(18pt, fill: accent)
  show heading.where(level: 2): set text(14.5pt)
  show heading.where(level: 3): set text(12.5pt, fill: accent)
  cover(paper, accent)
  paper.chapters.map(chapter => section(chapter, 1, accent)).join()
}
