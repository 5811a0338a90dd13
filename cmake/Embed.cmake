# Script: writes OUTPUT, a source file in which NAMESPACE::FUNCTION returns the bytes of INPUT.
# The engine has no Qt, and so no resource system.

file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <span>

namespace ${NAMESPACE} {

std::span<const unsigned char> ${FUNCTION}()
{
    static constexpr unsigned char bytes[] = {
${bytes}};
    return bytes;
}

}
")
