#pragma once

namespace lian {

enum class Status { Playing, Paused, Over };

} // namespace lian
