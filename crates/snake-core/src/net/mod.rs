//! Playing over a network.
