: rows
1 2
1
1
2
: columns
1 1
2
2
1
: end
