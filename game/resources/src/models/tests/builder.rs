//! Builds small glTF files.

use image::{ImageFormat, RgbImage};
use serde_json::{Value, json};
use std::io::Cursor;

/// A triangle that stands on the ground, one metre tall, and faces +z.
pub(super) const TRIANGLE: [[f32; 3]; 3] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];

pub(super) struct Builder {
    pub(super) json: Value,
    pub(super) data: Vec<u8>,
}

impl Builder {
    /// Starts with one node, which has one mesh of these positions and nothing else.
    pub(super) fn new(positions: &[[f32; 3]]) -> Self {
        let json = json!({
            "asset": { "version": "2.0" },
            "nodes": [{ "name": "Body", "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": {} }] }],
        });
        let mut builder = Self { json, data: Vec::new() };
        builder.attribute("POSITION", positions);
        builder
    }

    /// Adds an item to one of the file's lists, and returns its index.
    pub(super) fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.json.as_object_mut().unwrap().entry(list).or_insert(json!([]));
        let list = list.as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub(super) fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub(super) fn accessor(
        &mut self,
        bytes: &[u8],
        component: u32,
        width: usize,
        count: usize,
    ) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.data.len(), "byteLength": bytes.len() });
        let view = self.push("bufferViews", view);
        self.data.extend(bytes);
        let kind = ["SCALAR", "VEC2", "VEC3", "VEC4"][width - 1];
        self.push(
            "accessors",
            json!({ "bufferView": view, "componentType": component, "type": kind, "count": count }),
        )
    }

    pub(super) fn floats<const N: usize>(&mut self, values: &[[f32; N]]) -> usize {
        self.accessor(bytemuck::cast_slice(values.as_flattened()), 5126, N, values.len())
    }

    pub(super) fn attribute<const N: usize>(&mut self, name: &str, values: &[[f32; N]]) {
        self.primitive()["attributes"][name] = self.floats(values).into();
    }

    pub(super) fn indices(&mut self, indices: &[u32]) {
        self.primitive()["indices"] =
            self.accessor(bytemuck::cast_slice(indices), 5125, 1, indices.len()).into();
    }

    pub(super) fn material(&mut self, material: Value) {
        self.primitive()["material"] = self.push("materials", material).into();
    }

    /// Adds a texture, and returns its index.
    pub(super) fn texture(&mut self, uri: &str) -> usize {
        let source = self.push("images", json!({ "uri": uri }));
        self.push("textures", json!({ "source": source }))
    }

    /// Adds a clip that changes the first node between two times.
    pub(super) fn clip<const N: usize>(
        &mut self,
        name: &str,
        path: &str,
        times: [f32; 2],
        values: &[[f32; N]],
    ) {
        let sampler =
            json!({ "input": self.floats(&times.map(|it| [it])), "output": self.floats(values) });
        let channel = json!({ "sampler": 0, "target": { "node": 0, "path": path } });
        self.push(
            "animations",
            json!({ "name": name, "samplers": [sampler], "channels": [channel] }),
        );
    }

    /// Adds a clip of a second, in which the first node moves by an offset.
    pub(super) fn moving_clip(&mut self, name: &str, offset: [f32; 3]) {
        self.clip(name, "translation", [0.0, 1.0], &[[0.0; 3], offset]);
    }

    pub(super) fn gltf(&self, data_uri: &str) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "byteLength": self.data.len(), "uri": data_uri }]);
        json.to_string().into()
    }

    pub(super) fn glb(&self) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "byteLength": self.data.len() }]);
        let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
        let (json, bin) = (json.to_string().into_bytes().into(), Some(self.data.clone().into()));
        gltf::Glb { header, json, bin }.to_vec().unwrap()
    }
}

/// Returns a picture of two by two pixels, which are given row by row.
pub(super) fn png(pixels: [[u8; 3]; 4]) -> Vec<u8> {
    let (picture, mut bytes) = (RgbImage::from_raw(2, 2, pixels.concat()), Cursor::new(Vec::new()));
    picture.unwrap().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}
