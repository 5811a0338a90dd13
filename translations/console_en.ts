<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>LinkText</name>
    <message numerus="yes">
        <source>%n pair(s) left</source>
        <translation>
            <numerusform>%n pair left</numerusform>
            <numerusform>%n pairs left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordCommands</name>
    <message numerus="yes">
        <source>The file has only %n game(s).</source>
        <translation>
            <numerusform>The file has only %n game.</numerusform>
            <numerusform>The file has only %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordText</name>
    <message numerus="yes">
        <source>%n more line(s) had to be cut short.</source>
        <translation>
            <numerusform>%n more line had to be cut short.</numerusform>
            <numerusform>%n more lines had to be cut short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nor could %n more game(s).</source>
        <translation>
            <numerusform>Nor could %n more game.</numerusform>
            <numerusform>Nor could %n more games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message numerus="yes">
        <source>Reviewing %n move(s) under the rule “%1”…</source>
        <translation>
            <numerusform>Reviewing %n move under the rule “%1”…</numerusform>
            <numerusform>Reviewing %n moves under the rule “%1”…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message numerus="yes">
        <source>%1 was stronger: it makes %n open two(s) to attack from.</source>
        <translation>
            <numerusform>%1 was stronger: it makes %n open two to attack from.</numerusform>
            <numerusform>%1 was stronger: it makes %n open twos to attack from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was stronger: it takes the point where %2 can make %n open two(s).</source>
        <translation>
            <numerusform>%1 was stronger: it takes the point where %2 can make %n open two.</numerusform>
            <numerusform>%1 was stronger: it takes the point where %2 can make %n open twos.</numerusform>
        </translation>
    </message>
</context>
</TS>
