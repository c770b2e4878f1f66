#pragma once

#include <inkfrost/Renderer.h>

#include <QImage>
#include <QLineF>

namespace inkfrost {

/// What a probe found, asked in the view's own pixels: which part lies where, and where it reads the ramp.
class ViewMap {
public:
    /// A place on the ramp.
    struct Reading {
        float u = 0, v = 0;
    };
    /// A stretch of the ramp, within a range of `v`.
    struct Band {
        float from = 0, to = 1;
        float firstV = 0, lastV = 1;
        bool operator==(const Band&) const = default;
    };

    /// What all of the stage's `models` count as. No slot has this index, so it stands for the shared material.
    static constexpr int kPlacedPart = 1'000'000;

    ViewMap(Probe probe, QSizeF view);

    /// -1 over the background.
    int partAt(QPointF place) const;
    /// How much the colour there depends on the ramp.
    float weightAt(QPointF place) const;
    /// Nothing where the ramp is not used. It varies smoothly between the probe's pixels.
    std::optional<Reading> readingAt(QPointF place) const;
    /// The readings at each of the probe's pixels from just after `from` up to `to`.
    std::vector<std::optional<Reading>> readingsAlong(QPointF from, QPointF to) const;
    /// False for neighbours that lie across a silhouette or a cast shadow's edge.
    static bool continuous(Reading first, Reading second);

    /// The shares of the ramp's pixels that read each equal stretch of it. Empty if none reads it.
    std::vector<float> histogram(int bins) const;
    /// To be stretched over the view: `inside` on what reads the band, `outside` on the rest of the model.
    QImage mask(const Band& band, QRgb inside, QRgb outside) const;
    /// The lines on the model where the ramp is read at `u`, in the rows of `rows`.
    QList<QLineF> linesAt(float u, const Band& rows) const;
    QList<QLineF> outlineOf(int part) const;

private:
    const Probe::Sample& sampleAt(QPointF place) const;
    QList<QLineF> inView(QList<QLineF> lines) const;

    Probe probe_;
    /// The probe's pixels to one of the view's.
    double scaleX_, scaleY_;
};

} // namespace inkfrost
