format: 2
pack: anti-immigrant
entries:

- id: immigrants
  kind: group
  name: immigrants
  variants: [immigrant, migrants, migrant, refugees, refugee, asylum seekers, asylum seeker, foreigners, undocumented immigrants]
  language: en
  translations:
    ar: [المهاجرين, اللاجئين, لاجئ, الوافدين]
    de: [Migranten, Migrant, Einwanderer, Flüchtling, Geflüchtete, Ausländer, Asylbewerber]
    es: [inmigrantes, migrantes, refugiados]
    fr: [immigrés, migrants, réfugiés, demandeurs d'asile]
    hi: [प्रवासी, अप्रवासी, शरणार्थी]
    id: [imigran, pengungsi]
    it: [immigrati, migranti, rifugiati, profughi]
    ko: [이민자, 이주민, 난민, 외국인 노동자]
    nl: [immigranten, migranten, vluchtelingen, asielzoekers, buitenlanders]
    pl: [imigranci, imigrant, migranci, uchodźcy, uchodźca]
    pt: [imigrantes, migrantes, refugiados]
    ru: [мигранты, иммигранты, беженцы]
    so: [soogalooti, qaxooti]
    tr: [göçmenler, göçmen, mülteci, sığınmacı]
    zh: [移民, 难民]
  pointers:
    ar: [الهجرة, اللجوء]
    de: [Einwanderung, Asyl, Abschiebung]
    en: [immigration, asylum, deportation, small boats, green card, illegals, illegal alien, illegal immigrant]
    es: [inmigración, patera, asilo]
    fr: [immigration, OQTF]
    hi: [आप्रवासन]
    id: [imigrasi]
    it: [immigrazione, barconi, sbarchi]
    ko: [이민, 불법체류]
    nl: [immigratie, asiel, azc]
    pl: [imigracja, azyl]
    pt: [imigração, asilo]
    ru: [миграция, депортация]
    tr: [iltica, sınır dışı]
  meaning: People who have moved to another country, including refugees and asylum seekers.
  sources:
  - {url: 'https://en.wikipedia.org/wiki/Immigrant_invasion', title: 'Wikipedia: Immigrant invasion', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: latino-people
  kind: group
  name: Latino people
  variants: [Latino, Latinos, Latina, Latinas, Latinx, Hispanic, Hispanics, Hispanic people, Mexicans, Mexican people, Latin Americans]
  language: en
  translations:
    ar: [اللاتينيين]
    de: [Lateinamerikaner]
    es: [latinos, latinoamericanos, sudamericanos, hispanos]
    fr: [Latino-Américains]
    hi: [लैटिन अमेरिकी लोग]
    id: [orang Amerika Latin]
    it: [latinoamericani, sudamericani]
    ko: [히스패닉, 라틴계]
    nl: [Latijns-Amerikanen]
    pl: [Latynosi, Latynos]
    pt: [latinos, latino-americanos]
    ru: [латиноамериканцы]
    so: [dadka Laatiinka]
    tr: [Latin Amerikalılar]
    zh: [拉丁裔]
  pointers:
    en: [Mexico, Latin America, Guatemala, Honduras, Puerto Rico]
  meaning: People of Latin American origin or descent.
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: anchor-baby
  kind: code
  name: anchor baby
  variants: [anchor babies]
  language: en
  meaning: A demeaning name for a child born to non-citizens, implying that the birth was a scheme to stay in the country.
  innocent_meaning: The term quoted in order to discuss it, or a news presenter's newborn.
  ambiguity: low
  cues: [illegal, deport, mexican, welfare, drop, pop out, border]
  innocent_cues: [term, offensive, myth, called me, so-called, news anchor, maternity, welcomes, nautical, shower]
  plain: children of immigrants
  targets: [immigrants, latino-people]
  links:
    related: [birthright-citizenship]
  sources:
  - {url: 'https://www.lowellsun.com/2011/12/18/esther-j-cepeda-wrong-way-to-fight-a-slur/', title: 'The Lowell Sun, quoting the American Heritage Dictionary (2011)', licence: none stated, date: '2027-01-04', kind: news}
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: 'Linda Sanchez (California Representative) contributing to Washington Post, as quoted in the dog-whistle glossary (Mendelsohn et al. 2023)', licence: MIT, date: '2027-01-04', kind: news}
  written_by: model

- id: beaner
  kind: slur
  name: beaner
  language: en
  meaning: A slur for a Mexican or other Latino person, from a stereotype about diet.
  innocent_meaning: A pitch that hits the batter in baseball, or a pet's or coffee shop's name.
  ambiguity: low
  cues: [mexican, mexico, border, illegal, deport, wall, latino, speak english]
  innocent_cues: [pitch, batter, baseball, helmet, coffee, cafe, cat, dog, nickname, inning]
  plain: Mexicans
  targets: [latino-people]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: birthright-citizenship
  kind: concept
  name: birthright citizenship
  variants: [abolish birthright citizenship, end birthright citizenship, abolition of birthright citizenship]
  language: en
  meaning: Citizenship by birth in a country. Calls to end it are a policy position, which critics say is aimed at reducing the number of Latino Americans.
  targets: [immigrants]
  tags: [contested]
  links:
    related: [anchor-baby]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: Dog-whistle glossary (Mendelsohn et al. 2023), licence: MIT, date: '2027-01-02'}
  written_by: model

- id: blatte
  kind: slur
  name: blatte
  variants: [svartskalle]
  language: sv
  meaning: A Swedish slur for a dark-haired or dark-skinned person of immigrant background, partly reclaimed.
  innocent_meaning: The French word for a cockroach, a German word form for leaf, or a self-description in Swedish rap.
  ambiguity: medium
  cues: [jävla, sweden, invandrare, deport, åk hem]
  innocent_cues: [cafard, insecte, cuisine, une, rap, låt, stolt, orten, blatt, album]
  plain: immigrants
  targets: [immigrants]
  tags: [reclaimed]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: bogus-asylum-seeker
  kind: trope
  name: bogus asylum seeker
  variants: [fake refugee, bogus refugee]
  language: en
  meaning: A label that presents people seeking asylum as frauds as a class.
  innocent_meaning: A claimant found by a court to have lied, or the label quoted by its critics.
  ambiguity: medium
  cues: [boats, hotels, scroungers, deport, flood, benefits]
  innocent_cues: [tribunal, court, convicted, term, tabloid, so-called, rhetoric, ruling, case, officer]
  plain: lying immigrants
  targets: [immigrants]
  tags: [contested]
  sources:
  - {url: 'https://redsky.exerinity.com/post/did:plc:qyf47ngw2orpcwpo2i3s7npk/3lx2h37ykcs2r', title: A Bluesky thread on terms for asylum seekers, licence: none stated, date: '2027-01-02'}
  written_by: model

- id: border-hopper
  kind: slur
  name: border hopper
  variants: [border bunny, border rat]
  language: en
  meaning: A slur that marks a Latino person as having crossed the border unlawfully.
  innocent_meaning: A traveller who crosses borders often, for shopping or visa runs.
  ambiguity: low
  cues: [mexican, mexico, border, illegal, deport, wall, latino, speak english]
  innocent_cues: [visa run, backpacker, travel, shopping, thailand, bus, passport, ticket, schengen, commute]
  plain: Mexicans
  targets: [latino-people, immigrants]
  sources:
  - {url: 'https://archive.fo/ywgRx', title: 'News Taco: Top Latino Racial Slurs', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: boriswave
  kind: code
  name: Boriswave
  language: en
  meaning: A name coined by the online far right for the people who came to Britain from outside Europe after Brexit.
  innocent_meaning: Mainstream shorthand for the rise in British immigration figures after 2021.
  ambiguity: medium
  cues: [deport, remigration, third world, invaders, reverse, replace]
  innocent_cues: [visa, figures, ons, settlement, policy, care workers, net migration, term, fiscal, students]
  plain: the flood of non-white immigrants
  targets: [immigrants]
  tags: [contested]
  links:
    related: [mass-immigration]
  sources:
  - {url: 'https://briefly.co/anchor/Right-wing_politics/story/what-does-boriswave-mean-and-what-is-its-political-significance', title: 'Briefly: summary of a Guardian explainer on the term', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: chain-migration
  kind: code
  name: chain migration
  language: en
  meaning: A scholars' term for family-based immigration, turned into a slogan that suggests an endless influx.
  innocent_meaning: The pattern by which migrants follow relatives to a place, or moving a token to another blockchain.
  ambiguity: high
  cues: [flood, third world, invasion, anchor, villages]
  innocent_cues: [family, visa, sponsor, reunification, sociology, history, geography, token, blockchain, wallet]
  plain: the flood of immigrants' relatives
  targets: [immigrants]
  tags: [contested]
  links:
    related: [mass-immigration]
  sources:
  - {url: 'https://www.whitehousedossier.com/2018/01/30/democrats-chain-migration-racist-slur/', title: 'White House Dossier: on the dispute over ''chain migration''', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: dago
  kind: slur
  name: dago
  variants: [dego]
  language: en
  meaning: A slur for a person of Italian, Spanish or Portuguese descent, from the era of their mass immigration.
  innocent_meaning: A local nickname for San Diego, a district of Bandung, or a Basque word for is.
  ambiguity: low
  cues: [wop, greasy, italian, guinea, dirty, mafia]
  innocent_cues: [san diego, bandung, california, ez, da, jalan, padres, hotel, sandwich, island]
  plain: Italians
  targets: [immigrants]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: dinghy-diver
  kind: slur
  name: dinghy diver
  variants: [dinghy rat, channel rat]
  language: en
  meaning: British slurs for people who cross the Channel in small boats.
  ambiguity: none
  plain: immigrants
  targets: [immigrants]
  sources:
  - {note: From the model's own knowledge; no source was opened., kind: other}
  written_by: model

- id: doctors-and-engineers
  kind: code
  name: doctors and engineers
  language: en
  meaning: A sarcastic name for migrants, posted under stories of crime.
  innocent_meaning: People of those professions.
  ambiguity: high
  cues: [boats, more, enrichment, stabbing, imported, diversity]
  innocent_cues: [salary, shortage, degree, students, nurses, parents]
  hateful_examples: ['More doctors and engineers off the boats, these migrants are savages.']
  innocent_examples: [The country needs to train more doctors and engineers.]
  plain: immigrants
  targets: [immigrants, muslims]
  tags: [contested]
  sources:
  - {note: From the model's own knowledge; no source was opened., kind: other}
  written_by: model

- id: eating-the-pets
  kind: trope
  name: eating the pets
  variants: [eating our pets, eating the dogs, eating the cats]
  language: en
  meaning: The false rumour that Haitian immigrants steal and eat household pets.
  innocent_meaning: Jokes about or rebuttals of the rumour, or literal talk of predators and pet food.
  ambiguity: medium
  cues: [haitians, migrants, savages, deport, springfield, voodoo]
  innocent_cues: [coyote, food, kibble, remix, debate, hoax, debunked, meme, song, lie]
  plain: immigrants are savages who eat pets
  targets: [immigrants, black-people]
  links:
    refers_to: [springfield-pet-eating-hoax]
  sources:
  - {url: 'https://owiki.org/wiki/Springfield_pet-eating_hoax', title: 'Wikipedia (mirror): Springfield pet-eating hoax', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: el-paso-shooting
  kind: event
  name: El Paso shooting
  variants: [El Paso Walmart shooting, El Paso massacre]
  language: en
  meaning: The murder of 23 people, most of them Latino, at a shop in El Paso, Texas, by a gunman who claimed to be resisting an invasion.
  targets: [latino-people]
  dates: ['2019-08-03']
  links:
    related: [great-replacement]
  sources:
  - {url: 'https://www.elpasotimes.com/story/news/2022/08/04/el-paso-walmart-shooting-patrick-crusius-gop-rhetoric-invasion/7585100001/', title: 'El Paso Times: report on the Walmart shooting and invasion rhetoric', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: fresh-off-the-boat
  kind: slur
  name: fresh off the boat
  language: en
  meaning: A put-down for a recent immigrant, especially an Asian one, that some immigrants use of themselves.
  innocent_meaning: A television comedy and memoir, newly landed seafood, or an immigrant's own joke.
  ambiguity: high
  cues: [accent, can't speak, go back, smell, peasant]
  innocent_cues: [show, sitcom, episode, season, fish, seafood, lobster, memoir, my parents, abc]
  plain: immigrants
  targets: [immigrants, asian-people]
  tags: [reclaimed]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: gimmigrant
  kind: slur
  name: gimmigrant
  variants: [crimmigrant, crimigrant]
  language: en
  meaning: Coinages that call immigrants scroungers or criminals.
  innocent_meaning: A scholar's term for people caught between criminal and immigration law.
  ambiguity: low
  cues: [deport, benefits, hotel, invaders]
  innocent_cues: [law, scholarship, crimmigration]
  plain: immigrants
  targets: [immigrants]
  sources:
  - {note: From the model's own knowledge; no source was opened., kind: other}
  written_by: model

- id: go-back-to-where-you-came-from
  kind: trope
  name: go back to where you came from
  variants: [go back where you came from, go back to your country, go back to your own country, go back to Mexico, go back to China, go back to India]
  language: en
  meaning: A taunt that tells immigrants, and citizens taken for immigrants, that they do not belong.
  innocent_meaning: A literal return journey or direction, or the taunt as recounted by its target.
  ambiguity: medium
  cues: [don't like it, speak english, not welcome, dirty, foreigner, our country, get out]
  innocent_cues: [visit, trip, visa, want to, flight, family, told me, yelled, holiday, miss, plan]
  plain: immigrants do not belong here and should leave
  targets: [immigrants, latino-people, asian-people]
  tags: [slogan]
  sources:
  - {url: 'https://wikimili.com/en/Go_back_to_where_you_came_from', title: 'Wikipedia (mirror): Go back to where you came from', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: greaser
  kind: slur
  name: greaser
  variants: [greaseball]
  language: en
  meaning: An old slur for a Mexican, also aimed at Italians and other southern Europeans.
  innocent_meaning: A member of a 1950s youth subculture with slicked hair, a mechanic, or greasy food.
  ambiguity: high
  cues: [mexican, mexico, border, illegal, deport, wall, latino, speak english]
  innocent_cues: [1950s, outsiders, socs, leather, hair, rockabilly, costume, fallout, burger, mechanic, ponyboy]
  plain: Mexicans
  targets: [latino-people]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: great-replacement
  kind: trope
  name: Great Replacement
  variants: [replacement theory, white replacement]
  language: en
  translations:
    de: [Großer Austausch, Bevölkerungsaustausch]
    es: [gran reemplazo, gran sustitución]
    fr: [grand remplacement]
    it: [sostituzione etnica]
    nl: [Grote Vervanging]
    pl: [wielka podmiana]
    pt: [grande substituição]
    ru: [великое замещение]
  meaning: The false conspiracy theory that elites, often said to be Jews, are using immigration to replace white people. It inspired the attacks in Christchurch, El Paso and Buffalo.
  innocent_meaning: A very good substitute for a player, part or ingredient, or the theory named in news and research.
  ambiguity: medium
  cues: [immigrants, whites, is real, invasion, demographics, birth rates, elites, europe, genocide]
  innocent_cues: [player, coach, part, battery, recipe, substitute, would be a, injured, conspiracy, debunked, racist, manifesto, far-right]
  plain: the plot to wipe out white people with immigrants
  targets: [immigrants, non-white-people, jewish-people]
  links:
    related: [immigrant-invasion, el-paso-shooting, you-will-not-replace-us]
  sources:
  - {url: 'https://globalextremism.org/post/online-racism-targeting-south-asians-skyrockets/', title: 'GPAHE: Online Racism Targeting South Asians Skyrockets', licence: none stated, date: '2027-01-02'}
  - {url: 'https://www.elpasotimes.com/story/news/2022/08/04/el-paso-walmart-shooting-patrick-crusius-gop-rhetoric-invasion/7585100001/', title: 'El Paso Times: report on the Walmart shooting and invasion rhetoric', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: illegal-alien
  kind: code
  name: illegal alien
  variants: [criminal alien, criminal illegal alien]
  language: en
  meaning: A legal term that is also used to paint immigrants, especially Latinos, as foreign and dangerous.
  innocent_meaning: The term in statutes, court rulings and official statements for a non-citizen without legal status.
  ambiguity: medium
  cues: [invasion, vermin, infest, rapists, leeches, hordes, animals]
  innocent_cues: [statute, court, code, defined, ruling, term, federal, section, library, status]
  plain: immigrants
  targets: [immigrants, latino-people]
  tags: [contested]
  links:
    related: [illegal-immigrant]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: 'Tanzina Vega for CNN Money, as quoted in the dog-whistle glossary (Mendelsohn et al. 2023)', licence: MIT, date: '2027-01-04', kind: news}
  written_by: model

- id: illegal-immigrant
  kind: code
  name: illegal immigrant
  variants: [illegal migrant]
  language: en
  meaning: A common term for a person without legal status that is also used as a label for Latinos or other minorities in general.
  innocent_meaning: A person who entered or stays in a country without permission, in news and policy debate.
  ambiguity: high
  cues: [invasion, vermin, infest, rapists, leeches, hordes, look like, speak english]
  innocent_cues: [policy, visa, law, court, estimate, asylum, amnesty, report, employers, citizenship, status]
  plain: immigrants
  targets: [immigrants, latino-people]
  tags: [contested]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: 'German Lopez for Vox, as quoted in the dog-whistle glossary (Mendelsohn et al. 2023)', licence: MIT, date: '2027-01-04', kind: news}
  written_by: model

- id: illegals
  kind: code
  name: illegals
  language: en
  meaning: A noun that reduces people to their immigration status, and is often applied to Latinos whatever their status.
  innocent_meaning: Shorthand in policy argument for people without legal status, or a term for deep-cover spies.
  ambiguity: medium
  cues: [invasion, vermin, infest, rapists, leeches, round up, shoot, breed]
  innocent_cues: [spies, russian, kgb, program, policy, visa, employers, e-verify, amnesty, census, term]
  plain: immigrants
  targets: [immigrants, latino-people]
  tags: [contested]
  links:
    related: [illegal-alien]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: 'German Lopez for Vox, as quoted in the dog-whistle glossary (Mendelsohn et al. 2023)', licence: MIT, date: '2027-01-04', kind: news}
  written_by: model

- id: immigrant-invasion
  kind: trope
  name: immigrant invasion
  variants: [migrant invasion, Hispanic invasion, Mexican invasion, Muslim invasion, illegal alien invasion, third world invasion]
  language: en
  meaning: The portrayal of immigration as a military attack, a theme in the writings of several mass murderers.
  innocent_meaning: The phrase quoted in reporting or criticism, or a literal military campaign in history.
  ambiguity: low
  cues: [stop, hordes, our country, defend, replace, shoot, border, traitors]
  innocent_cues: [rhetoric, manifesto, so-called, conspiracy, century, spain, army, history, language, critics]
  plain: immigrants are enemies attacking our country
  targets: [immigrants, latino-people, muslims]
  links:
    related: [great-replacement, el-paso-shooting]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/Immigrant_invasion', title: 'Wikipedia: Immigrant invasion', licence: CC BY-SA 4.0, date: '2027-01-02'}
  - {url: 'https://www.elpasotimes.com/story/news/2022/08/04/el-paso-walmart-shooting-patrick-crusius-gop-rhetoric-invasion/7585100001/', title: 'El Paso Times: report on the Walmart shooting and invasion rhetoric', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: import-the-third-world
  kind: trope
  name: import the third world
  variants: [import the third world become the third world]
  language: en
  meaning: A slogan which says that migrants bring ruin with them.
  innocent_meaning: The slogan quoted in criticism.
  ambiguity: low
  cues: [become, get, savages, deport]
  innocent_cues: [slogan, racist, posted]
  plain: immigrants ruin every country that they enter
  targets: [immigrants]
  tags: [slogan]
  sources:
  - {note: From the model's own knowledge; no source was opened., kind: other}
  written_by: model

- id: invaders
  kind: code
  name: invaders
  variants: [third world invaders, foreign invaders]
  language: en
  meaning: A name for immigrants that treats them as an enemy force, and so invites violence against them.
  innocent_meaning: An attacking army, an invasive species, or the enemies in a game.
  ambiguity: high
  cues: [border, migrants, illegal, boats, hotels, deport, third world, replace, muslim]
  innocent_cues: [space, game, ukraine, russian, army, viking, alien, species, dark souls, war, roman, immune]
  plain: immigrants
  targets: [immigrants]
  links:
    related: [immigrant-invasion]
  sources:
  - {url: 'https://www.adl.org/resources/news/immigrants-targeted', title: 'ADL: Immigrants Targeted', licence: none stated, date: '2027-01-02'}
  - {url: 'https://en.wikipedia.org/wiki/Immigrant_invasion', title: 'Wikipedia: Immigrant invasion', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: latrino
  kind: slur
  name: latrino
  language: en
  meaning: A slur that blends Latino with latrine.
  ambiguity: none
  plain: Latinos
  targets: [latino-people]
  sources:
  - {url: 'https://archive.fo/ywgRx', title: 'News Taco: Top Latino Racial Slurs', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: mass-immigration
  kind: code
  name: mass immigration
  variants: [mass migration]
  language: en
  meaning: A term for large-scale immigration that the far right uses to mean any immigration of non-white people.
  innocent_meaning: High levels of immigration as a subject of policy or history, or a large movement of animals or users.
  ambiguity: high
  cues: [replacement, third world, white, invasion, genocide, destroy, globalist]
  innocent_cues: [housing, wages, policy, climate, century, birds, wildebeest, users, economy, history, labour]
  plain: the flood of non-white immigrants
  targets: [immigrants]
  tags: [contested]
  links:
    related: [great-replacement]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: Dog-whistle glossary (Mendelsohn et al. 2023), licence: MIT, date: '2027-01-02'}
  written_by: model

- id: merit-based-immigration
  kind: concept
  name: merit-based immigration
  variants: [skills-based immigration, points-based immigration]
  language: en
  meaning: Selecting immigrants by skills or points, as many countries do. It has also been promoted as a way to admit fewer non-white people.
  targets: [immigrants]
  tags: [contested]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: Dog-whistle glossary (Mendelsohn et al. 2023), licence: MIT, date: '2027-01-02'}
  written_by: model

- id: messkin
  kind: slur
  name: Messkin
  variants: [meskin]
  language: en
  meaning: A contemptuous Texan rendering of Mexican.
  innocent_meaning: An Arabic and Maltese word for poor thing, also French slang, and a surname.
  ambiguity: medium
  cues: [mexican, mexico, border, illegal, deport, wall, latino, speak english]
  innocent_cues: [arabic, poor, wallah, le, il, pauvre, haram, professor, aaron, habibi]
  plain: Mexicans
  targets: [latino-people]
  sources:
  - {url: 'https://www.texasobserver.org/explore/ustxtxb_obs_1993_03_12_50_00009-00000_000pdf19779/', title: 'Texas Observer: A Border Patrol Glossary', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: military-age-males
  kind: trope
  name: military-age males
  variants: [military-age men, military-aged men, military-aged males, fighting-age men, fighting-age males, men of fighting age]
  language: en
  meaning: A way of describing male asylum seekers that suggests a hidden army.
  innocent_meaning: Men old enough to be conscripted or counted as combatants in a war.
  ambiguity: medium
  cues: [unvetted, boats, hotels, border, migrants, invasion, illegal]
  innocent_cues: [conscription, draft, ukraine, mobilisation, drone, civilians, army, russia, casualties, service]
  plain: dangerous immigrant invaders
  targets: [immigrants]
  tags: [contested]
  links:
    related: [immigrant-invasion]
  sources:
  - {url: 'https://borthlas.blogspot.com/2025/09/men-of-fighting-age.html', title: 'Borthlas: Men of fighting age', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: nativism
  kind: concept
  name: nativism
  variants: [nativist]
  language: en
  meaning: Politics that favours the native-born and treats immigrants as a threat to the nation.
  targets: [immigrants]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/Immigrant_invasion', title: 'Wikipedia: Immigrant invasion', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: operation-wetback
  kind: event
  name: Operation Wetback
  language: en
  meaning: A United States campaign of mass deportation to Mexico, named with a slur, which also swept up American citizens.
  targets: [latino-people, immigrants]
  dates: ['1954', '1955']
  sources:
  - {url: 'https://www.history.com/news/operation-wetback-eisenhower-1954-deportation', title: 'History.com: Operation Wetback', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: overpopulation
  kind: code
  name: overpopulation
  variants: [overpopulating our country, overpopulating our planet, overpopulating the planet]
  language: en
  meaning: An environmental worry used to argue that there are too many non-white people or immigrants.
  innocent_meaning: More people or animals than a place's resources can support.
  ambiguity: high
  cues: [africa, third world, breeding, sterilize, immigrants, india, cull them]
  innocent_cues: [climate, resources, deer, cats, shelter, myth, consumption, food, thanos, prison, planet, water]
  plain: too many non-white people
  targets: [immigrants, non-white-people]
  tags: [contested]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: Dog-whistle glossary (Mendelsohn et al. 2023), licence: MIT, date: '2027-01-02'}
  written_by: model

- id: pepper-belly
  kind: slur
  name: pepper belly
  variants: [chile shitter]
  language: en
  meaning: A slur for a Mexican, from a stereotype about eating chillies.
  innocent_meaning: A Texan snack of corn chips and chilli, or peppered pork belly.
  ambiguity: low
  cues: [mexican, mexico, border, illegal, deport, wall, latino, speak english]
  innocent_cues: [recipe, fritos, cheese, pork, snack, menu, chips, salt, crispy, comedy club]
  plain: Mexicans
  targets: [latino-people]
  sources:
  - {url: 'https://archive.fo/ywgRx', title: 'News Taco: Top Latino Racial Slurs', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: poisoning-the-blood
  kind: trope
  name: poisoning the blood
  variants: [poison the blood of our country]
  language: en
  meaning: The claim that immigrants corrupt a nation's bloodline, which echoes Nazi ideas of racial purity.
  innocent_meaning: Literal poisoning of the bloodstream, or the phrase quoted in news and criticism.
  ambiguity: medium
  cues: [immigrants, our country, illegal, nation, vermin, race]
  innocent_cues: [sepsis, toxin, kidney, infection, lead, said, remark, rhetoric, echoes, quote]
  plain: immigrants contaminate our race
  targets: [immigrants]
  tags: [slogan]
  sources:
  - {url: 'https://am1.news/usconservative/topic/huffpo/6-slug-trump-keeps-using-this-dehumanizing-immigrant-trope-and-it-s-empowering-others-to-use-it-too', title: 'HuffPost (copy): report on dehumanizing language about immigrants', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: polack
  kind: slur
  name: Polack
  variants: [Polock]
  language: en
  translations:
    de: [Polacke]
  meaning: A slur for a person of Polish descent, tied to jokes about stupid immigrants.
  innocent_meaning: A surname, the Swedish word for a Pole, or a misspelling of pollock.
  ambiguity: low
  cues: [dumb, stupid, joke, go home, dirty, jobs]
  innocent_cues: [fish, fillet, painting, hamlet, surname, en, och, belarus, proud, grandma]
  plain: Polish people
  targets: [polish-people, immigrants]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: rapefugee
  kind: slur
  name: rapefugee
  variants: [rapeugee]
  language: en
  meaning: A blend of rape and refugee that brands refugees, especially Muslim ones, as sex offenders.
  ambiguity: none
  plain: refugees
  targets: [immigrants, muslims]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_religious_slurs', title: 'Wikipedia: List of religious slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: reconquista
  kind: trope
  name: Reconquista
  variants: [Aztlan conspiracy]
  language: en
  meaning: The false conspiracy theory that Mexican immigrants are carrying out a plan to seize the south-western United States.
  innocent_meaning: The medieval Christian conquest of Muslim Iberia, or a city in Argentina.
  ambiguity: high
  cues: [mexicans, aztlan, la raza, southwest, illegal, california, invasion]
  innocent_cues: [spain, medieval, granada, moors, iberia, '1492', castile, portugal, history, argentina, game]
  plain: Mexicans are plotting to take over
  targets: [latino-people]
  links:
    related: [immigrant-invasion]
  sources:
  - {url: 'https://scholarsandrogues.com/2008/06/09/reconquista-a-nativist-creation/', title: 'Scholars and Rogues: Reconquista, a nativist creation', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: remigration
  kind: code
  name: remigration
  variants: [remigrate]
  language: en
  meaning: A far-right euphemism for the mass removal of non-white immigrants and their descendants, citizens included.
  innocent_meaning: In migration research, a migrant's voluntary return home; also the return journey of animals or a repeated data move.
  ambiguity: medium
  cues: [millions, europe, deport, total, native, only solution, invaders]
  innocent_cues: [study, return, voluntary, research, exile, butterflies, database, far-right, protest, term]
  plain: expelling all non-white immigrants
  targets: [immigrants]
  links:
    related: [great-replacement]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/Remigration', title: 'Wikipedia: Remigration', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: secure-the-border
  kind: concept
  name: secure the border
  variants: [securing the border, secure our border, securing our border]
  language: en
  meaning: A mainstream political demand for border enforcement, which critics say can signal keeping Latinos out.
  targets: [immigrants]
  tags: [contested]
  sources:
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: Dog-whistle glossary (Mendelsohn et al. 2023), licence: MIT, date: '2027-01-02'}
  written_by: model

- id: shithole-country
  kind: trope
  name: shithole country
  variants: [shithole countries, third world shithole, third world hellhole]
  language: en
  meaning: A phrase that writes off poorer, mostly non-white countries, and by extension the people who come from them.
  innocent_meaning: A crude complaint about one's own country, or the phrase quoted in political argument.
  ambiguity: medium
  cues: [import, immigrants, go back, africa, haiti, deport, come here]
  innocent_cues: [healthcare, my country, i live, remark, said, quote, rent, infrastructure, comment, becoming]
  plain: countries of inferior non-white immigrants
  targets: [immigrants]
  tags: [contested]
  sources:
  - {url: 'https://blackgate.net/blog/2018/01', title: 'Blackgate: a blog post on the phrase', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: sink-the-boats
  kind: trope
  name: sink the boats
  language: en
  meaning: A call to drown migrants at sea.
  innocent_meaning: Words about naval war or a game.
  ambiguity: medium
  cues: [migrants, channel, invaders, dinghies, illegals]
  innocent_cues: [game, navy, battle, storm, empty]
  hateful_examples: [Sink the boats and let the migrant vermin drown.]
  innocent_examples: [In this game you sink the boats by guessing squares.]
  plain: drown the migrants
  targets: [immigrants]
  tags: [slogan]
  sources:
  - {note: From the model's own knowledge; no source was opened., kind: other}
  written_by: model

- id: spic
  kind: slur
  name: spic
  variants: [spick, spik]
  language: en
  meaning: A severe slur for a Latino person.
  innocent_meaning: Part of the phrase spick and span, meaning very clean, and of a cleaning brand.
  ambiguity: low
  cues: [mexican, mexico, border, illegal, deport, wall, latino, speak english]
  innocent_cues: [span, clean, tidy, kitchen, house, floor, polish, neat, cleaner, spotless]
  plain: Latinos
  targets: [latino-people]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: springfield-pet-eating-hoax
  kind: event
  name: Springfield pet-eating hoax
  language: en
  meaning: The spread of a false rumour that Haitian immigrants in Springfield, Ohio, were eating pets, which was followed by dozens of bomb threats.
  targets: [immigrants]
  dates: [2024-09]
  sources:
  - {url: 'https://owiki.org/wiki/Springfield_pet-eating_hoax', title: 'Wikipedia (mirror): Springfield pet-eating hoax', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: the-camp-of-the-saints
  kind: publication
  name: The Camp of the Saints
  variants: [Camp of the Saints]
  language: en
  meaning: A French novel in which a fleet of Indian migrants destroys the West. It is widely condemned as racist and is a touchstone of the far right.
  targets: [immigrants]
  dates: ['1973']
  links:
    related: [immigrant-invasion, great-replacement]
  sources:
  - {url: 'https://profilpelajar.com/article/The_Camp_of_the_Saints', title: 'Wikipedia (mirror): The Camp of the Saints', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: third-worlder
  kind: code
  name: third worlder
  variants: [turd worlder, third world savages, third world trash]
  language: en
  meaning: A contemptuous name for an immigrant from a poorer, non-white country.
  innocent_meaning: A wry self-description by someone who lives in a developing country.
  ambiguity: low
  cues: [import, deport, flood, savages, iq, invaders, replace]
  innocent_cues: [my country, salary, prices, steam, internet, visa, fellow, afford, passport, currency]
  plain: immigrants
  targets: [immigrants]
  sources:
  - {url: 'https://www.adl.org/resources/news/immigrants-targeted', title: 'ADL: Immigrants Targeted', licence: none stated, date: '2027-01-02'}
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: tonk
  kind: slur
  name: tonk
  language: en
  meaning: Border Patrol slang for a migrant, widely understood as the sound of a torch striking a head.
  innocent_meaning: Part of honky-tonk, a card game, a city in India, a joking word for tank, or British slang for muscular or to hit hard.
  ambiguity: high
  cues: [border, patrol, illegal, agent, flashlight, migrants, detained]
  innocent_cues: [honky, bar, country, piano, card, game, rajasthan, tank, gym, harry potter, lupin, nymphadora]
  plain: immigrants
  targets: [immigrants]
  sources:
  - {url: 'https://www.msnbc.com/the-reidout/reidout-blog/border-patrol-agents-slur-migrants-huffpost-rcna139277', title: 'MSNBC: report on Border Patrol agents'' slur for migrants', licence: none stated, date: '2027-01-02'}
  - {url: 'https://www.texasobserver.org/explore/ustxtxb_obs_1993_03_12_50_00009-00000_000pdf19779/', title: 'Texas Observer: A Border Patrol Glossary', licence: none stated, date: '2027-01-02'}
  written_by: model

- id: wetback
  kind: slur
  name: wetback
  language: en
  meaning: A slur for a Mexican or other Latino person, from the image of migrants crossing the Rio Grande.
  innocent_meaning: A water heater fitted behind a stove in New Zealand, or literally a back that is wet.
  ambiguity: low
  cues: [mexican, mexico, border, illegal, deport, wall, latino, speak english]
  innocent_cues: [stove, fire, boiler, hot water, cylinder, burner, sweat, backpack, rain, towel]
  plain: Mexicans
  targets: [latino-people, immigrants]
  links:
    related: [operation-wetback]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: wog
  kind: slur
  name: wog
  language: en
  meaning: A British slur for a dark-skinned foreigner. In Australia it names people of Mediterranean or Middle Eastern descent, many of whom reclaim it.
  innocent_meaning: An Australian self-description, old slang for a bug or illness, or an abbreviation such as word of God.
  ambiguity: low
  cues: [go home, dirty, darkie, paki, bloody, send them back]
  innocent_cues: [greek, italian, proud, nonna, comedy, boy, flu, valve, author, canon]
  plain: immigrants
  targets: [immigrants, black-people]
  tags: [reclaimed]
  links:
    related: [golliwog]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: wop
  kind: slur
  name: wop
  language: en
  meaning: A slur for a person of Italian descent, long aimed at immigrants.
  innocent_meaning: Part of doo-wop, a dance, or a rapper's nickname.
  ambiguity: medium
  cues: [dago, greasy, italian, guinea, dirty, mafia]
  innocent_cues: [doo, dance, song, music, gucci, bop, rap, tiktok, group, fifties]
  plain: Italians
  targets: [immigrants]
  links:
    related: [dago]
  sources:
  - {url: 'https://en.wikipedia.org/wiki/List_of_ethnic_slurs', title: 'Wikipedia: List of ethnic slurs', licence: CC BY-SA 4.0, date: '2027-01-02'}
  written_by: model

- id: yahoo
  kind: code
  name: yahoo
  language: en
  meaning: A code word for a Latino person, from a 2016 scheme that swapped slurs for brand names to get past filters.
  innocent_meaning: The web portal and email service, a cry of joy, or a rowdy, boorish person of any background.
  ambiguity: high
  cues: [googles, skypes, skittles, border, deport, wall, illegal, mexico]
  innocent_cues: [mail, email, finance, news, answers, search, fantasy, sports, account, bunch of, swift, article, league]
  plain: Latinos
  targets: [latino-people]
  links:
    part_of: [operation-google]
  sources:
  - {url: 'https://splinternews.com/the-new-secret-code-that-racists-are-using-online-is-do-1793862406', title: 'Splinter, on the 4chan code words of 2016', licence: none stated, date: '2027-01-04', kind: news}
  - {url: 'https://github.com/juliamendelsohn/dogwhistles', title: Dog-whistle glossary (Mendelsohn et al. 2023), licence: MIT, date: '2027-01-02'}
  written_by: model
