#pragma once

#include <QList>

#include <random>

namespace pipelens::test {

/// The same throws with every standard library, which its distributions do not promise.
class Dice {
public:
    void seed(unsigned number) { engine_.seed(number); }
    int below(qsizetype count) { return int(engine_() % std::max<qsizetype>(count, 1)); }
    int between(int low, int high) { return low + below(qsizetype(high) - low + 1); }
    bool oneIn(int count) { return below(count) == 0; }

    template <class Item>
    Item among(const QList<Item>& items) {
        return items[below(items.size())];
    }
    template <class Item>
    Item among(std::initializer_list<Item> items) {
        return items.begin()[below(qsizetype(items.size()))];
    }

private:
    std::mt19937 engine_;
};

} // namespace pipelens::test
