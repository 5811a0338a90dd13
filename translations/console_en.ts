<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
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
        <source>%1 had a forced win in %n move(s), starting at %2.</source>
        <translation>
            <numerusform>%1 had a forced win in %n move, starting at %2.</numerusform>
            <numerusform>%1 had a forced win in %n moves, starting at %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gives %1 a forced win in %n move(s), starting at %2.</source>
        <translation>
            <numerusform>This gives %1 a forced win in %n move, starting at %2.</numerusform>
            <numerusform>This gives %1 a forced win in %n moves, starting at %2.</numerusform>
        </translation>
    </message>
</context>
</TS>
