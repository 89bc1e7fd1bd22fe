-- The stock sky is itself made of layers (see sky_layers.default), so there is nothing to add.
return {}
