"""The puzzles that `example:NAME` gives."""

EXAMPLES = {
    # From `deduce generate zebra`, reworded.
    "zebra": """\
5 houses
Name: Ada, Farah, Ivo, Jun, Kofi
Pet: cat, goat, hamster, rabbit, zebra
City: Hanoi, Lima, Oslo, Perth, Porto
Drink: cider, cola, lemonade, milk, tea

1. Ivo keeps the goat.
2. The hamster's owner drinks tea.
3. The person with the rabbit lives next door to Ivo.
4. There are two houses between Ada and the cola drinker.
5. Milk is drunk next to the house of the person from Hanoi.
6. The cider drinker lives directly to the left of the tea drinker.
7. The people from Perth and Porto are neighbours.
8. Farah lives beside the person from Lima.
9. The cat is kept immediately to the right of the house where tea is drunk.
10. Two houses separate the milk drinker and the person from Porto.
11. The person from Oslo lives immediately to the right of Kofi.
12. Farah lives immediately to the left of the cider drinker.
13. The person from Hanoi lives immediately to the right of the person from Oslo.

Who keeps the zebra?
""",
    "bake-sale": """\
Price: $2, $3, $4, $5
Baker: Farah, Gus, Hana, Ivo
Cake: brownie, flapjack, scone, strudel

1. The scone cost 2 dollars more than Hana's cake.
2. Of the brownie and the $5 cake, one was baked by Gus and the other by Ivo.
3. Farah's cake was cheaper than the flapjack.
4. Neither Gus nor Hana baked the flapjack.
""",
}
