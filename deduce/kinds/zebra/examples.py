"""The puzzles that `example:NAME` gives."""

EXAMPLES = {
    # From `deduce generate zebra`, reworded.
    "zebra": """\
5 houses
Name: Boris, Emil, Gus, Jun, Lena
Sport: bowls, darts, hockey, squash, tennis
Pet: gecko, hamster, pony, turtle, zebra
Fruit: cherry, mango, pear, plum, quince

1. The hamster is kept in the leftmost house.
2. Gus keeps the hamster.
3. The squash player grows pears.
4. Quinces grow in the garden where the pony is kept.
5. The bowls player and the darts player are neighbours.
6. Lena grows pears.
7. Two houses separate the quince grower and the squash player.
8. The gecko's owner plays hockey.
9. Emil plays hockey.
10. There is one house between the mango grower and the person with the turtle.
11. The tennis player lives immediately to the left of Emil.
12. Boris plays darts.
13. The pony lives somewhere to the right of the cherries.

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
