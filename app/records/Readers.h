#pragma once

#include "records/Collector.h"
#include "records/Decoder.h"

namespace lian::records {

// The formats that give each move a line of numbers: Piskvork's .psq, Gomotur's .rec and Yixin's
// .sav.

bool isPsq(QStringView text);
/// Precondition: isPsq(text).
Fault readPsq(const QString &text, Collector &games);
/// Nothing if the main line has a pass, or the game does not start on an empty board with Black.
std::optional<QByteArray> writePsq(const gomoku::Record &record);

bool isRec(QStringView text);
Fault readRec(const QString &text, Collector &games);

bool isSav(QStringView text);
/// Precondition: isSav(text).
Fault readSav(const QString &text, Collector &games);

// RenLib's two formats: .lib, a tree with comments, and .pos, one line. Both are 15 x 15.

/// The oldest libraries have no header, and are known only by their name.
bool isRenLib(const QByteArray &bytes, bool isNamedLib);
Fault readRenLib(const QByteArray &bytes, Decoder &decoder, Collector &games);

bool hasPosLength(const QByteArray &bytes);
/// For bytes that happen to look like a text format too.
bool isSurelyPos(const QByteArray &bytes);
Fault readPos(const QByteArray &bytes, Collector &games);

// Games in the manner of chess's PGN, as PlayOK, Kurnik and tournament sites write them.

/// Whether the text begins with a tag, or is moves with more among them than a list of moves has: a
/// choice of colour, a result, a comment, a side line or a second move 1.
bool isTaggedGames(QStringView text);
Fault readTaggedGames(const QString &text, int boardSize, Collector &games);

// The two databases in XML: RenjuNet's .rif and renjuoffline's. Both are of Renju unless a game
// says otherwise.

bool isXml(QStringView text);
Fault readXmlGames(const QString &text, Collector &games);

// The Chinese computer games championship's format:
// {[C5][Black][White][result][date place][event];B(J,10)MARK[1];W(L,10)}

bool isChampionship(QStringView text);
Fault readChampionship(const QString &text, Collector &games);

} // namespace lian::records
