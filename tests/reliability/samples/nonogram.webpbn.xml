<?xml version="1.0"?>
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Small</title>
<color name="white" char=".">fff</color>
<color name="black" char="X">000</color>
<clues type="columns">
<line><count>1</count><count>1</count></line>
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>1</count></line>
</clues>
<clues type="rows">
<line><count>1</count><count>2</count></line>
<line><count>1</count></line>
<line><count>1</count></line>
<line><count>2</count></line>
</clues>
</puzzle>
</puzzleset>
