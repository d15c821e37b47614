//! Runs the four networks, which `training/networks.py` defines.

use std::sync::Arc;

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};

pub(super) struct Networks {
    pub grid: Network,
    pub walls: Network,
    pub clues: Network,
    pub digits: Network,
}

pub(super) struct Network {
    model: Model,
    pool: Arc<ThreadPool>,
}

impl Networks {
    pub fn new() -> Self {
        // rten would otherwise take every core. The caller waits for this one worker, and WebAssembly has none.
        let pool = Arc::new(ThreadPool::with_num_threads(1));
        let load = |weights| {
            #[rustfmt::skip]
            let operators = op_registry!(
                Abs, Add, AveragePool, Cast, Concat, Conv, Div, Flatten, Gather, Gemm, Identity, LogSoftmax, MatMul, Mul,
                ReduceMean, Relu, Reshape, Resize, Shape, Sign, Slice, Sqrt, Sub, Transpose, Unsqueeze
            );
            let model = ModelOptions::with_ops(operators).load_static_slice(weights);
            Network { model: model.expect("the embedded networks are sound"), pool: pool.clone() }
        };
        Self {
            grid: load(include_bytes!("models/grid.onnx")),
            walls: load(include_bytes!("models/walls.onnx")),
            clues: load(include_bytes!("models/clues.onnx")),
            digits: load(include_bytes!("models/digits.onnx")),
        }
    }
}

impl Network {
    /// Takes the shape and the numbers of each input, and gives the numbers of the output, which has `AXES` axes.
    pub fn run<const AXES: usize>(&self, inputs: Vec<(&[usize], Vec<f32>)>) -> Vec<f32> {
        let value = |(shape, numbers)| Value::from_shape(shape, numbers).expect("an input fills its shape").into();
        let inputs = self.model.input_ids().iter().copied().zip(inputs.into_iter().map(value)).collect();
        let options = RunOptions::default().with_thread_pool(Some(self.pool.clone()));
        let outputs = self.model.run(inputs, self.model.output_ids(), Some(options));
        let output = outputs.expect("the inputs have the network's shapes").remove(0);
        output.into_shape_vec::<f32, AXES>().expect("the output has the network's shape").1
    }
}
