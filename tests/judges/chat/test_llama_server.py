"""The chat judge against a real llama.cpp server. The model is tiny: it proves the protocol, not accuracy."""

import copy
import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest

from groundgraph.reasoner.judges.chat import ChatJudge
from groundgraph.reasoner.judges.chat.requests import label_of
from groundgraph.reasoner.judges.chat.rubric import CHECK_WORD, SCHEMA
from groundgraph.reasoner.judges.chat.server import KEY_VARIABLE

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
pytestmark = pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama.cpp's llama-server")


def write_gguf(target):
    """llama.cpp's packages come without its converter, and a Llama checkpoint needs little of it."""
    gguf = pytest.importorskip("gguf", reason="needs the dev extra")
    safetensors = pytest.importorskip("safetensors.torch", reason="needs the train extra")
    hub = pytest.importorskip("huggingface_hub", reason="needs the local extra")
    config, tokenizer, settings = (
        json.loads(Path(hub.hf_hub_download(MODEL, name)).read_bytes())
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    vocabulary = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(vocabulary)
    writer.add_token_types([gguf.TokenType["CONTROL" if one in special else "NORMAL"] for one in vocabulary])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(settings["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in safetensors.load_file(hub.hf_hub_download(MODEL, "model.safetensors")).items():
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp interleaves the two halves that the rotary embedding pairs up.
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        values = tensor.half() if tensor.dim() == 2 else tensor.float()
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), values.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    pytest.importorskip("openai", reason="needs the llm extra")
    model = tmp_path_factory.mktemp("llama") / "model.gguf"
    write_gguf(model)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--model", model, "--port", port, "--ctx-size", 4096, "--parallel", 1, "--threads", 1]
    command = ["llama-server", "--host", "127.0.0.1", *map(str, options)]
    with subprocess.Popen(command, env={**os.environ, "LLAMA_API_KEY": "open-sesame"}) as server:
        try:
            for _ in range(600):
                assert server.poll() is None
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()
            model.unlink()


@pytest.fixture
def ask(url, question, monkeypatch):
    def run(asked=None, key="open-sesame", **extra_body):
        monkeypatch.setenv(KEY_VARIABLE, key)
        return ChatJudge(url, "smollm", deadline=900, extra_body=extra_body).answer([asked or question()])[0]

    return run


def test_the_schema_is_taken_and_the_prefix_is_cached_for_the_second_try(ask):
    answer = ask(max_tokens=5)
    assert (answer.support, answer.reason) == ("uncertain", "the reply was cut off")
    assert answer.tokens.output == 10
    assert answer.tokens.cached > 0.45 * answer.tokens.input > 1000


def test_a_reply_in_the_schema_becomes_an_answer(ask, question):
    """The model is too small to follow the rubric, so the schema is narrowed to one right reply."""
    schema = copy.deepcopy(SCHEMA)
    answers = schema["properties"]["answers"]
    entry = answers["items"]["properties"]
    schema["properties"]["check"] = {"const": CHECK_WORD}
    answers |= {"minItems": 1, "maxItems": 1}
    right = {"quotes": ["Owls hunt at night"], "reason": "stated", "verdict": "supported", "score": 1}
    entry |= {key: {"const": value} for key, value in ({"id": label_of(question())} | right).items()}
    answer = ask(response_format={"type": "json_schema", "json_schema": {"schema": schema}}, max_tokens=300)
    assert (answer.support, answer.quotes[0].text) == ("supported", "Owls hunt\nat night")


def test_evidence_past_the_servers_context_is_a_failure_with_its_cause(ask, question):
    answer = ask(question("Owls are night hunters.", "Owls hunt at night. " * 1000))
    assert (answer.failed, "context size" in answer.reason) == (True, True)


def test_a_wrong_key(ask):
    assert "answered 401" in ask(key="wrong").reason
