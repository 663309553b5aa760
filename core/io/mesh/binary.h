// Numbers as binary files store them.
#pragma once

#include <QtEndian>

#include <cstdint>

namespace pipelens {

enum class NumberType { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float, Double };

/// Calls `visit` with a zero of the C++ type that stands for `type`.
template <class Visit>
auto withNumberType(NumberType type, Visit visit) {
    switch (type) {
    case NumberType::Int8: return visit(qint8{});
    case NumberType::UInt8: return visit(quint8{});
    case NumberType::Int16: return visit(qint16{});
    case NumberType::UInt16: return visit(quint16{});
    case NumberType::Int32: return visit(qint32{});
    case NumberType::UInt32: return visit(quint32{});
    case NumberType::Int64: return visit(qint64{});
    case NumberType::UInt64: return visit(quint64{});
    case NumberType::Float: return visit(float{});
    case NumberType::Double: break;
    }
    return visit(double{});
}

inline std::size_t bytesOf(NumberType type) {
    return withNumberType(type, [](auto zero) { return sizeof zero; });
}

/// The stored value that stands for 1, where whole numbers hold a fraction.
inline double fullScale(NumberType type) {
    return withNumberType(type, [](auto zero) {
        using Number = decltype(zero);
        return std::is_integral_v<Number> ? double(std::numeric_limits<Number>::max()) : 1.0;
    });
}

inline double storedNumber(const void* bytes, NumberType type, bool bigEndian = false) {
    return withNumberType(type, [&](auto zero) {
        using Number = decltype(zero);
        return double(bigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes));
    });
}

} // namespace pipelens
