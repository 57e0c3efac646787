"""The puzzles that `example:NAME` gives."""

EXAMPLES = {
    # The logic of the puzzle in Life International, 17 December 1962, told with other people and things.
    "zebra": """\
Name: Ada, Boris, Chen, Dara, Emil
Door: amber, black, cream, green, red
Pet: cat, goat, parrot, turtle, zebra
Drink: cocoa, coffee, juice, milk, water
Sport: chess, golf, hockey, rugby, tennis

1. There are five houses.
2. Ada lives in the house with the red door.
3. Boris keeps the goat.
4. Coffee is drunk in the house with the green door.
5. Chen drinks cocoa.
6. The green door is immediately to the right of the cream door.
7. The golf player owns the turtle.
8. Chess is played in the house with the amber door.
9. Milk is drunk in the middle house.
10. Dara lives in the leftmost house.
11. The person who plays hockey lives next to the person with the cat.
12. Chess is played in the house next to the house where the parrot is kept.
13. The rugby player drinks juice.
14. Emil plays tennis.
15. Dara lives next to the house with the black door.

Who drinks water? Who owns the zebra?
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
