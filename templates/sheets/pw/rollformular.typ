// The Parallel Worlds rollformulär. Its words and figures come from sheets/pw/paper.py.

#import "../paper.typ": *

#let accent = rgb("#8e2f22")
#let title = title.with(accent: accent)
#let halves = (1fr, 1fr)

#let field(paper, key, step: none, ..look) = {
  title(paper.words.at(key), step: step)
  ruled(paper.at(key), ..look)
}

// Whoever fills in a blank sheet has to do the sums.
#let sums(paper, key) = if paper.blank { block(above: 0.8mm, hint(paper.words.at(key))) }

#let head(paper, live) = {
  let name-size = if paper.name.clusters().len() > 28 { 12pt } else { 19pt }
  let identity-size = if paper.identity.clusters().len() > 24 { 10pt } else { 13pt }
  let tall(words, size) = {
    let body = pad(top: 0.6mm, bottom: 0.4mm, written(words, size: size, weight: "semibold"))
    grid(columns: (0pt, 1fr), align: bottom, stroke: (bottom: hairline), block(height: 8.2mm), body)
  }
  let short = (paper.age, paper.gender).all(words => words.len() < 25)
  let beside = short and paper.appearance.len() < 200 and not is-long(paper.appearance)
  let looks = (field(paper, "appearance", step: 2), field(paper, "age"), field(paper, "gender"))
  let top = {
    masthead("Parallel Worlds", accent)
    row(
      (1fr, 56mm),
      title(paper.words.name, step: 1) + tall(paper.name, name-size),
      title(paper.words.identity, step: 3) + tall(paper.identity, identity-size),
    )
    if beside { row((1fr, 22mm, 28mm), ..looks) }
  }
  top = with-portrait(paper, top)
  if live == none { top } else {
    grid(columns: (1fr, 22mm), column-gutter: gutter, top, qr-code(live, size: 22mm))
  }
  if not beside {
    row(halves, ..looks.slice(1))
    row((1fr,), looks.first(), stacked: true)
  }
}

#let abilities(paper) = {
  let words = paper.words
  let attributes = {
    title(words.attributes, step: 5)
    block(above: 1.2mm, grid(
      columns: (1fr,) * 4,
      column-gutter: 2mm,
      ..paper.attributes.map(each => plaque(each.name, each.level, height: 18.6mm, size: 26pt)),
    ))
  }
  let bonus(each) = (each.directly, each.indirectly).map(total)
  let skills = ledger(
    (1fr, 16mm, 16mm),
    (title(words.skills, step: 4), words.directly, words.indirectly),
    (
      (text(style: "italic", words.identity), ..bonus(paper.identity_bonus)),
      ..paper.skills.map(each => (written(each.name), ..bonus(each))),
    ),
    spare: calc.max(0, paper.skill_rows - paper.skills.len()),
    height: 4.9mm,
  )
  row(halves, skills + sums(paper, "skill_sums"), attributes, stacked: paper.skills.len() > 8)
}

#let health(paper) = {
  let (words, kp) = (paper.words, paper.kp)
  let many = kp.boxes.len() > 30
  let size = if many { 4.6mm } else if kp.boxes.len() > 10 { 6mm } else { 7.2mm }
  let shades = (none, luma(238), luma(216))
  let boxes = kp.boxes.map(each => (
    ticked: each.ticked and not each.ringed,
    mark: if each.ringed { circle(radius: size * 0.3, stroke: size * 0.075 + pen) } else { str(each.left) },
    fill: shades.at(-each.penalty),
    spare: each.spare,
  ))
  let body = {
    title(words.kp, step: 6, aside: words.kp_help)
    block(above: 1.3mm, grid(
      columns: (13mm, 1fr),
      column-gutter: 3mm,
      plaque("KP", kp.max, size: 14pt, height: 11.5mm),
      track(boxes, zones: kp.zones, size: size),
    ))
    if kp.state != "" { block(above: 1mm, written(kp.state, weight: "bold")) }
    block(above: 1mm, hint(kp.rules.join(" ")))
  }
  let experience = {
    title(words.et)
    let boxes = range(paper.et.most).map(at => tick-box(at < paper.et.held, size: 6mm))
    let uses = (circle(radius: 1.2mm, stroke: 0.5pt + ink),) * paper.et.most
    block(above: 1.3mm, grid(
      columns: paper.et.most,
      column-gutter: 1.2mm,
      row-gutter: 1.4mm,
      align: center,
      ..boxes,
      ..uses,
    ))
    block(above: 1.6mm, hint(words.et_help))
    if paper.et.waiting { written(words.et_waiting, size: 8pt) }
  }
  row((1fr, 50mm), body, experience, stacked: many)
}

#let with-working(name, working) = {
  written(name)
  written(working, size: 7pt, fill: faint)
}

#let weapons(paper) = {
  let words = paper.words
  let figures = ("attack", "cramped", "damage", "initiative")
  let shooting = ("range", "rate", "magazine")
  let heads = (figures + shooting).map(key => words.at(key))
  block(above: gap, ledger(
    (1fr, 15mm, 15mm, 14mm, 15mm, 23mm, 14mm, 14mm),
    (title(words.weapons, aside: words.totals_help), ..heads),
    paper.weapons.map(each => (
      with-working(each.name, each.working),
      ..figures.map(key => total(each.at(key))),
      ..shooting.map(key => written(each.at(key), size: 9pt)),
    )),
    spare: calc.max(1, 4 - paper.weapons.len()),
    height: 6.6mm,
  ))
  sums(paper, "weapon_sums")
}

#let protection(paper) = {
  let words = paper.words
  let figure(key) = plaque(words.at(key), paper.at(key), size: 14pt, height: 12mm)
  let figures = {
    grid(columns: (1fr,) * 3, column-gutter: 2mm, ..("defence", "move", "hindrance").map(figure))
    block(above: 1mm, written(paper.defence_working, size: 7pt, fill: faint))
    sums(paper, "defence_sums")
    hint(words.hindrance_help)
  }
  let armour = ledger(
    (1fr, 16mm),
    (title(words.armour), words.protection),
    paper.armour.map(each => (with-working(each.name, each.remarks), total(each.defence))),
    spare: calc.max(0, 3 - paper.armour.len()),
    height: 4.8mm,
  )
  let long = paper.armour.len() > 6 or paper.armour.any(each => each.remarks.len() > 150)
  row(halves, figures, armour, stacked: long)
}

#let story(paper) = {
  let pair(step, keys, lines) = row(
    halves,
    ..keys.enumerate().map(((at, key)) => {
      let style = if key == "quote" { "italic" } else { "normal" }
      field(paper, key, step: step + at, lines: lines, style: style)
    }),
    stacked: keys.any(key => is-long(paper.at(key))),
  )
  // A blank sheet has to be written by hand, and has the room for it.
  let lines = if paper.blank { 2 } else { 1 }
  pair(7, ("personality", "motivation"), lines)
  pair(9, ("quirk", "quote"), lines)
  pair(11, ("background", "contact"), 2)
}

#let belongings(paper) = {
  let things = paper.equipment
  let many = things.len() > 18 or is-long(things.sum(default: ""))
  let roomy(words) = words.len() > 100 or is-long(words)
  let stacked = many or roomy(paper.money) or roomy(paper.injuries)
  let across = if stacked { 4 } else { 3 }
  let (brief, wordy) = (things.filter(it => it.len() <= 50), things.filter(it => it.len() > 50))
  let rows = calc.max(3 - wordy.len(), calc.quo(brief.len(), across) + 1)
  let equipment = {
    title(paper.words.equipment, step: 13)
    grid(
      columns: (1fr,) * across,
      column-gutter: 3mm,
      ..range(rows * across).map(at => grid.cell(
        breakable: false,
        align: bottom,
        ruled(brief.at(at, default: "")),
      )),
    )
    for thing in wordy { ruled(thing) }
  }
  let rest = (field(paper, "money"), field(paper, "injuries"))
  if stacked {
    row((1fr,), equipment, stacked: true)
    row(halves, ..rest, stacked: is-long(paper.money) or is-long(paper.injuries))
  } else {
    row((1fr, 50mm), equipment, stack(spacing: 1.2mm, ..rest))
  }
}

#let difficulties(paper) = reference({
  title(paper.words.difficulty, aside: paper.words.check_help)
  block(above: 0.9mm, radius: 1.2mm, stroke: edge, grid(
    columns: (1fr,) * paper.difficulties.len(),
    align: center,
    inset: (y: 1.3mm),
    stroke: (x, y) => if x > 0 { (left: hairline) },
    ..paper.difficulties.map(each => stack(
      spacing: 1.3mm,
      text(8pt, each.name),
      text(10pt, weight: "bold", each.value),
    )),
  ))
})

#let rollformular(paper, live) = sheet(name: paper.name, credit: paper.words.credit, {
  difficulties(paper)
  head(paper, live)
  abilities(paper)
  health(paper)
  house-tracks(paper)
  weapons(paper)
  protection(paper)
  story(paper)
  belongings(paper)
  if paper.notes == "" { pencil-room(heading: title(paper.words.notes)) } else {
    row((1fr,), field(paper, "notes"), stacked: true)
    pencil-room()
  }
})
